#include<iostream>
#include<queue>
#include<cstring>
using namespace std;
struct node{int x,y,dir,turn;};
char map[105][105];
bool vis[105][105];
int m,n,k,x1,y1,x2,y2;
int next[4][2]={{1,0},{-1,0},{0,1},{0,-1}};
bool bfs(){
    queue<node> q;
    node now,t;
    now.x=y1;now.y=x1;now.dir=-1;now.turn=0;
    vis[now.x][now.y]=1;
    q.push(now);
    while(!q.empty()){
        now=q.front();q.pop();
        if(now.x==y2&&now.y==x2) return true;
        for(int i=0;i<4;i++){
            t.x=now.x+next[i][0];t.y=now.y+next[i][1];t.dir=i;
            t.turn=now.turn+(now.dir!=-1&&now.dir!=i);
            if(t.x<1||t.x>m||t.y<1||t.y>n||map[t.x][t.y]=='*') continue;
            if(t.turn>k) continue;
            if(vis[t.x][t.y]) continue; // lost here
            vis[t.x][t.y]=1;
            q.push(t);
        }
    }
    return false;
}
int main(){
    int T;cin>>T;
    while(T--){
        cin>>m>>n;
        for(int i=1;i<=m;i++) cin>>map[i]+1;
        cin>>k>>x1>>y1>>x2>>y2;
        memset(vis,0,sizeof(vis));
        cout<<(bfs()?"yes":"no")<<endl;
    }
}
