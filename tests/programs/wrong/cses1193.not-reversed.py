from collections import deque
n,m=map(int,input().split())
g=[input() for _ in range(n)]
for i in range(n):
    for j in range(m):
        if g[i][j]=='A': s=(i,j)
        if g[i][j]=='B': t=(i,j)
par={s:None}
q=deque([s])
while q:
    x,y=q.popleft()
    if (x,y)==t:
        break
    for dx,dy,c in ((1,0,'D'),(-1,0,'U'),(0,1,'R'),(0,-1,'L')):
        a,b=x+dx,y+dy
        if 0<=a<n and 0<=b<m and g[a][b]!='#' and (a,b) not in par:
            par[a,b]=((x,y),c)
            q.append((a,b))
if t not in par: print("NO")
else:
    r=[]
    while par[t]:
        t,c=par[t]; r.append(c)
    print("YES",len(r),''.join(r),sep="\n")
