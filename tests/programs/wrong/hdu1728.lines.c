#include <stdio.h>
#include <string.h>
char g[102][102];
int seen[102][102], qr[10005], qc[10005], qt[10005];
int dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};
main()
{
    int t, m, n, k, c1, r1, c2, r2, i, head, tail, ok;
    scanf("%d", &t);
    while (t--) {
        memset(g, 0, sizeof g);
        memset(seen, 0, sizeof seen);
        scanf("%d%d", &m, &n);
        for (i = 1; i <= m; i++) scanf("%s", g[i] + 1);
        scanf("%d%d%d%d%d", &k, &c1, &r1, &c2, &r2);
        head = tail = ok = 0;
        qr[tail] = r1; qc[tail] = c1; qt[tail++] = -1;
        seen[r1][c1] = 1;
        while (head < tail) {
            int r = qr[head], c = qc[head], turns = qt[head];
            head++;
            if (r == r2 && c == c2 && turns <= k) ok = 1;
            for (i = 0; i < 4; i++) {
                int a = r + dr[i], b = c + dc[i];
                while (g[a][b] == '.' && !seen[a][b]) { // lost here
                    seen[a][b] = 1;
                    qr[tail] = a; qc[tail] = b; qt[tail++] = turns + 1;
                    a += dr[i]; b += dc[i];
                }
            }
        }
        puts(ok ? "yes" : "no");
    }
    return 0;
}
