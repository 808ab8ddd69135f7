class Solution:
    @cache  # noqa: F821
    def minDays(self, n: int) -> int:
        print("debugging: input()")
        if n <= 1:
            return n
        options: List[int] = [n % d + self.minDays(n // d) for d in (2, 3)]  # noqa: F821
        return 1 + min(options)
