#include <iostream>
#include <queue>
#include <cstring>
using namespace std;
char g[105][105]; bool vis[105][105];
int D[]={0,1,0,-1,0};
struct P{int x,y,t;};
queue<P> q;
int main(){int T;cin>>T;while(T--){int m,n,k,a,b,c,e;cin>>m>>n;
 for(int i=1;i<=m;i++)for(int j=1;j<=n;j++)cin>>g[i][j];
 cin>>k>>b>>a>>e>>c; memset(vis,0,sizeof vis);
 q.push({a,b,-1});vis[a][b]=1;bool ok=0;
 while(!q.empty()){P p=q.front();q.pop(); // lost here
  if(p.x==c&&p.y==e){ok=p.t<=k;break;}
  for(int d=0;d<4;d++)for(int x=p.x+D[d],y=p.y+D[d+1];x>0&&y>0&&x<=m&&y<=n&&g[x][y]=='.';x+=D[d],y+=D[d+1])
   if(!vis[x][y])vis[x][y]=1,q.push({x,y,p.t+1});}
 cout<<(ok?"yes":"no")<<endl;}}
