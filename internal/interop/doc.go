// Package interop tests the library with real YAML, TOML and SQL packages. It is a
// module of its own, so that the library's users depend on none of them.
package interop
