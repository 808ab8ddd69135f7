// 25418, by halving.
package main

import "fmt"

func main() {
	var a, k, count int
	fmt.Scan(&a, &k)
	for ; k/2 >= a; k /= 2 {
		count += k%2 + 1
	}
	fmt.Println(count + k - a)
}
