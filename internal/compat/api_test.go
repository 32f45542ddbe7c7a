// Package compat holds the tests of what docs/compatibility.md promises: the
// exported API and the stored formats.
package compat

import (
	"flag"
	"fmt"
	"go/build"
	"go/importer"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "record additions to the API in testdata/api.txt")

func TestAPIIsFrozen(t *testing.T) {
	if testing.Short() {
		t.Skip("type-checks the package from source")
	}
	pkg, err := importer.ForCompiler(token.NewFileSet(), "source", nil).Import("example.com/nimk")
	if err != nil {
		t.Fatal(err)
	}
	if err := checkAPI("testdata/api.txt", exported(pkg), *update); err != nil {
		t.Error(err)
	}
}

// checkAPI compares an API with the file that records it. It records additions
// if update is set, and never a removal, which a changed signature also is.
func checkAPI(file string, api []string, update bool) error {
	data, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	recorded := strings.Split(strings.TrimSpace(string(data)), "\n")
	if removed := without(recorded, api); len(removed) > 0 {
		return fmt.Errorf("programs may depend on these, so restore them; -update records no removal:\n%s", strings.Join(removed, "\n"))
	}
	if update {
		return os.WriteFile(file, []byte(strings.Join(api, "\n")+"\n"), 0o666)
	}
	if added := without(api, recorded); len(added) > 0 {
		return fmt.Errorf("these are new; if they are to stay for good, record them with -update:\n%s", strings.Join(added, "\n"))
	}
	return nil
}

func without(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
}

func TestUpdateRecordsOnlyAdditions(t *testing.T) {
	const before = "a\nb\n"
	for _, c := range []struct {
		api        string
		update, ok bool
		after      string
	}{
		{"a b", false, true, before},
		{"a b c", false, false, before},
		{"a b c", true, true, "a\nb\nc\n"},
		{"a", false, false, before},
		{"a", true, false, before},
		{"a c d", true, false, before},
	} {
		file := filepath.Join(t.TempDir(), "api.txt")
		if err := os.WriteFile(file, []byte(before), 0o666); err != nil {
			t.Fatal(err)
		}
		err := checkAPI(file, strings.Fields(c.api), c.update)
		if after, _ := os.ReadFile(file); (err == nil) != c.ok || string(after) != c.after {
			t.Errorf("API %q, update %v: error %v, and the file holds %q", c.api, c.update, err, after)
		}
	}
}

// exported lists all that another package could depend on.
func exported(pkg *types.Package) (lines []string) {
	describe := func(obj types.Object) string { return types.ObjectString(obj, types.RelativeTo(pkg)) }
	for _, name := range pkg.Scope().Names() {
		obj := pkg.Scope().Lookup(name)
		if !obj.Exported() {
			continue
		}
		fields, isStruct := obj.Type().Underlying().(*types.Struct)
		if isStruct {
			lines = append(lines, fmt.Sprintf("type %s struct, comparable: %v", name, types.Comparable(fields)))
			for field := range fields.Fields() {
				if field.Exported() {
					lines = append(lines, "type "+name+" "+describe(field))
				}
			}
		} else {
			lines = append(lines, describe(obj))
		}
		for method := range types.NewMethodSet(types.NewPointer(obj.Type())).Methods() {
			if method.Obj().Exported() {
				lines = append(lines, describe(method.Obj()))
			}
		}
	}
	slices.Sort(lines)
	return lines
}

func TestNeedsOnlyPortableGo(t *testing.T) {
	const module = "example.com/nimk"
	for dirs := []string{"."}; len(dirs) > 0; dirs = dirs[1:] {
		pkg, err := build.ImportDir(filepath.Join("..", "..", dirs[0]), 0)
		if err != nil {
			t.Fatal(err)
		}
		if len(pkg.SFiles)+len(pkg.CgoFiles)+len(pkg.IgnoredGoFiles)+len(pkg.IgnoredOtherFiles) > 0 {
			t.Errorf("%s has assembly, cgo or platform files", dirs[0])
		}
		for _, path := range pkg.Imports {
			if dir, ours := strings.CutPrefix(path, module+"/"); ours {
				dirs = append(dirs, dir)
			} else if path == "unsafe" || strings.Contains(path, ".") {
				t.Errorf("%s imports %s", dirs[0], path)
			}
		}
	}
}
