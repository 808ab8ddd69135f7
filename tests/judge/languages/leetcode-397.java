class Solution {
    public int integerReplacement(int n) {
        System.out.println("debugging");
        Deque<Pair<Long, Integer>> queue = new ArrayDeque<>(List.of(new Pair<>((long) n, 0)));
        Set<Long> seen = new HashSet<>();
        while (true) {
            long x = queue.peek().getKey();
            int moves = queue.poll().getValue();
            if (x == 1) return moves;
            for (long y : x % 2 == 0 ? new long[] {x / 2} : new long[] {x - 1, x + 1})
                if (seen.add(y)) queue.add(new Pair<>(y, moves + 1));
        }
    }
}
