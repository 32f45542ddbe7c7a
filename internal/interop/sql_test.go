package interop

import (
	"database/sql"
	"errors"
	"path/filepath"
	"testing"

	_ "modernc.org/sqlite"

	"example.com/nimk"
)

func open(t *testing.T) *sql.DB {
	db, err := sql.Open("sqlite", filepath.Join(t.TempDir(), "levels.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return db
}

func TestDatabaseRoundTrips(t *testing.T) {
	// A numeric column turns a draw of one count into an integer.
	for _, columnType := range []string{"text", "blob", "numeric"} {
		db := open(t)
		if _, err := db.Exec("create table levels (start " + columnType + ", hint " + columnType + ")"); err != nil {
			t.Fatal(err)
		}
		for _, want := range levels {
			got := earlier
			_, err := db.Exec("insert into levels values (?, ?)", want.Start, want.Hint)
			err = errors.Join(err, db.QueryRow("select * from levels where start = ?", want.Start).Scan(&got.Start, &got.Hint))
			if got != want || err != nil {
				t.Errorf("%s: %v came back as %v, %v", columnType, want, got, err)
			}
		}
	}
}

func TestNull(t *testing.T) {
	db, got := open(t), earlier
	for _, into := range []sql.Scanner{&got.Start, &got.Hint} {
		if err := db.QueryRow("select null").Scan(into); !errors.Is(err, nimk.ErrSyntax) || got != earlier {
			t.Errorf("NULL gave %v, %v", got, err)
		}
	}
	var bad sql.Null[nimk.Position]
	if err := db.QueryRow("select 'x'").Scan(&bad); !errors.Is(err, nimk.ErrSyntax) {
		t.Errorf("bad text gave %v, %v", bad, err)
	}
	for _, want := range []sql.Null[nimk.Position]{{}, {V: earlier.Start, Valid: true}} {
		var got sql.Null[nimk.Position]
		if err := db.QueryRow("select ?", want).Scan(&got); got != want || err != nil {
			t.Errorf("%v came back as %v, %v", want, got, err)
		}
	}
}
