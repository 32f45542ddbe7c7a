package notation

import (
	"database/sql"
	"encoding"

	"example.com/nimk/internal/fault"
)

// ReadSQL passes a database value, as text, to a value of the named type.
func ReadSQL(src any, into encoding.TextUnmarshaler, typeName string) error {
	var text sql.NullString
	if err := text.Scan(src); err != nil {
		return fault.Errorf(fault.ErrSyntax, "a database value of type %T cannot be read as a %s; store it as text", src, typeName)
	}
	if !text.Valid {
		return fault.Errorf(fault.ErrSyntax, "NULL is not a %s; to allow it, scan into a sql.Null[nimk.%[1]s]", typeName)
	}
	return into.UnmarshalText([]byte(text.String))
}
