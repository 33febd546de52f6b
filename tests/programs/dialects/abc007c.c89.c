#include <stdio.h>
char grid[60][60], line[60];
best[60][60], n, m;
go(y, x, steps) {
    if (grid[y][x] != '.' || (best[y][x] && best[y][x] <= steps)) return;
    best[y][x] = steps;
}
main() {
    int y, x, sy, sx, gy, gx, round;
    scanf("%d%d%d%d%d%d", &n, &m, &sy, &sx, &gy, &gx);
    gets(line);
    for (y = 1; y <= n; y++) gets(grid[y] + 1);
    best[sy][sx] = 1;
    for (round = 1; !best[gy][gx]; round++)
        for (y = 1; y <= n; y++)
            for (x = 1; x <= m; x++)
                if (best[y][x] == round) {
                    go(y + 1, x, round + 1), go(y - 1, x, round + 1);
                    go(y, x + 1, round + 1), go(y, x - 1, round + 1);
                }
    printf("%d\n", best[gy][gx] - 1);
    exit(0);
}
