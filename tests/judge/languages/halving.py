"""25418, by halving."""

import queue

a, k = map(int, input().split())
count = queue.Queue().qsize()
while k // 2 >= a:
    count += k % 2 + 1
    k //= 2
print(count + k - a)
