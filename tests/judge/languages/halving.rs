// 25418, by halving.
fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let mut values = line.split_whitespace().map(|word| word.parse().unwrap());
    let (a, mut k): (i64, i64) = (values.next().unwrap(), values.next().unwrap());
    let mut count = 0;
    while k / 2 >= a {
        count += k % 2 + 1;
        k /= 2;
    }
    println!("{}", count + k - a);
}
