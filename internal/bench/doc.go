// Package bench races the library against the code that a user would otherwise
// write. docs/performance.md has the method and the results.
package bench
