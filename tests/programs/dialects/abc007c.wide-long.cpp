#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
using namespace std;
using namespace __gnu_pbds;
template <class T> using ordered = tree<T, null_type, less<T>, rb_tree_tag, tree_order_statistics_node_update>;
int main() {
    ios::sync_with_stdio(false), cin.tie(nullptr);
    long n, m, sy, sx, gy, gx;
    cin >> n >> m >> sy >> sx >> gy >> gx;
    vector<string> grid(n);
    [&](this auto &&read, int y) -> void { if (y < n) cin >> grid[y], read(y + 1); }(0);
    priority_queue<long, vector<long>, greater<>> heap;
    for (heap.push((sy - 1) << 16 | (sx - 1));;) {
        long top = heap.top(), steps = top >> 32, y = top >> 16 & 255, x = top & 255;
        heap.pop();
        if (y == gy - 1 && x == gx - 1) return cout << steps << endl, 0;
        if (exchange(grid[y][x], '#') == '#') continue;
        for (auto [dy, dx] : {pair{0, 1}, {1, 0}, {0, -1}, {-1, 0}})
            heap.push((steps + 1) << 32 | (y + dy) << 16 | (x + dx));
    }
}
