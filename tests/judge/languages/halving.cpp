// 25418, by halving.
#include <bits/stdc++.h>
using namespace std;

int main()
{
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int a, k, count = 0;
    cin >> a >> k;
    for (; k / 2 >= a; k /= 2)
        count += k % 2 + 1;
    cout << count + k - a << endl;
}
