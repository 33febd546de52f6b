#include <stdio.h>
#include <string.h>
char d[32][32][32];
int q[27005][4];
int mv[6][3] = {{1,0,0},{0,1,0},{0,-1,0},{0,0,1},{0,0,-1},{-1,0,0}};
int main() {
    int L, R, C, i, j, h, t, ans;
    while (scanf("%d%d%d", &L, &R, &C) == 3 && L) {
        h = t = 0; ans = -1;
        for (i = 0; i < L; i++) for (j = 0; j < R; j++) {
            scanf("%s", d[i][j]);
            if (strchr(d[i][j], 'S')) { q[0][0] = i; q[0][1] = j; q[0][2] = strchr(d[i][j], 'S') - d[i][j]; q[0][3] = 0; t = 1; }
        }
        while (h < t && ans < 0) {
            int z = q[h][0], y = q[h][1], x = q[h][2], s = q[h][3];
            h++;
            for (i = 0; i < 5; i++) { // lost here
                int a = z + mv[i][0], b = y + mv[i][1], c = x + mv[i][2];
                if (a < 0 || b < 0 || c < 0 || a >= L || b >= R || c >= C || d[a][b][c] == '#') continue;
                if (d[a][b][c] == 'E') ans = s + 1;
                d[a][b][c] = '#';
                q[t][0] = a; q[t][1] = b; q[t][2] = c; q[t][3] = s + 1;
                t++;
            }
        }
        if (ans < 0) puts("Trapped!"); else printf("Escaped in %d minute(s).\n", ans);
    }
    return 0;
}
