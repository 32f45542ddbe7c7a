//go:build goexperiment.jsonv2

package interop

import (
	"encoding/json/v2"
	"testing"

	"example.com/nimk"
)

// The habits of docs/storage.md avoid these.
func TestJSONv2Cautions(t *testing.T) {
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
