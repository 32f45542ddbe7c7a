//go:build go1.27

package interop

import (
	"encoding/json/v2"
	"testing"

	"example.com/nimk"
)

func init() {
	jsons["json/v2"] = format{
		func(v any) ([]byte, error) { return json.Marshal(v) },
		func(data []byte, v any) error { return json.Unmarshal(data, v) },
	}
}

// Version 2 has its own rules for null, omitempty and embedding.
func TestJSONv2Rules(t *testing.T) {
	got := earlier
	if err := json.Unmarshal([]byte(`{"Start": null, "Hint": null}`), &got); err != nil || got != (level{Hint: earlier.Hint}) {
		t.Errorf("null gave %v, %v", got, err)
	}
	var zero struct {
		Start nimk.Position `json:",omitempty"`
		Hint  nimk.Draw     `json:",omitempty"`
	}
	if data, err := json.Marshal(zero); string(data) != `{"Start":"k=1:"}` {
		t.Errorf("omitempty wrote %s, %v", data, err)
	}
	var omitted struct {
		Start nimk.Position `json:",omitzero"`
		Hint  nimk.Draw     `json:",omitzero"`
	}
	if data, err := json.Marshal(omitted); string(data) != `{}` {
		t.Errorf("omitzero wrote %s, %v", data, err)
	}
	var both struct {
		nimk.Position
		nimk.Draw
	}
	if data, err := json.Marshal(both); err == nil {
		t.Errorf("embedding both wrote %s", data)
	}
}
