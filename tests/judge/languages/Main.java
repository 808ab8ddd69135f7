import java.util.Scanner;

/** 25418, by halving. */
public class Main {
    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        int a = input.nextInt(), k = input.nextInt(), count = 0;
        for (; k / 2 >= a; k /= 2) count += k % 2 + 1;
        System.out.println(count + k - a);
    }
}
