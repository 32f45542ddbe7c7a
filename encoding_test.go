package nimk_test

import (
	"database/sql/driver"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"example.com/nimk"
	"example.com/nimk/internal/testkit"
)

// typedPositions lists, for each written form, other ways to type it.
var typedPositions = map[string][]string{
	"k=2:3,5,7": {
		"K = 2 : 3 5 7", "k=2: [3, 5, 7]", "k=2:(3,5,7,)", "k=2:3;5;7", "k=2:{ 3 ; 5 ; 7 ; }", "k=2:3\t5  7",
		"\ufeffk=2:3,5,7\r\n", "\u3000k\u00a0=\u20032\n:\ufeff3 ,\u20095,\ufeff7\u2028", "k=2:3\r\n5\r\n7", "k=2:[\n  3,\n  5,\n  7,\n]",
		"k=2:3\u00a05\u202f7", "k=2: 3 5 7,", "k=2: 3,5,7;", "k=2: [3; 5; 7 , ]",
	},
	"k=2,misere:3,5,7": {
		"k=2 Misère: 3 5 7", "misere, k=2: 3,5,7", "MISÈRE K=2:3,5,7", "k=2 , mise\u0300re : 3,5,7", "MISE\u0300RE,k=2:3,5,7",
	},
	"k=2:3,5,7,9":         {"k=2:3,5\n7,9", "k=2:3 5\r7 9", "k=2:3;5 \n 7;9"},
	"k=2:1,500,2,500":     {"k=2: 1,500\n2,500"}, // as released, so for good
	"k=1:":                {"k=1: ", "k=1:[]", "k=1:( )"},
	"k=2:1,500":           {"k=2:1 500", "k=2:1, 500", "k=2:1,500, ", "k=2:1\u00a0 500", "k=2:1\u2003500"},
	"k=2:100,200,300,400": {"k=2:100,200,\n  300,400", "k=2:100;200; 300;400"},
	"k=2:1,5000,20":       {"k=2:1,5000, 20", "k=2:1\u00a05000\u00a020"},
	"k=5000:0":            {"k=5000:-0"},
}

func TestParsePositionAccepts(t *testing.T) {
	for want, typed := range typedPositions {
		for _, text := range append(typed, want) {
			if p, err := nimk.ParsePosition(text); err != nil || p.String() != want {
				t.Errorf("ParsePosition(%q) = %v, %v; want %s", text, p, err, want)
			}
		}
	}
}

const form = "k=2:3,5,7" // what an error before the colon must show

var badPositions = []struct {
	text  string
	want  error
	facts []string
}{
	{"", nimk.ErrSyntax, []string{"missing k and the colon", form}},
	{"3,5,7", nimk.ErrSyntax, []string{"missing k and the colon", form}},
	{"k:2", nimk.ErrSyntax, []string{`"=" is missing`, form}},
	{"k=2 3 5 7", nimk.ErrSyntax, []string{"missing the colon", form}},
	{":3", nimk.ErrSyntax, []string{"k is missing", form}},
	{"misere:3", nimk.ErrSyntax, []string{"k is missing", form}},
	{"k=:3", nimk.ErrSyntax, []string{"number is missing", form}},
	{"k=two:3", nimk.ErrSyntax, []string{`"two"`, form}},
	{"k=02:3", nimk.ErrSyntax, []string{"leading zero", form}},
	{"k=2misere:3", nimk.ErrSyntax, []string{`"2misere"`, form}},
	{"k=2,k=3:3", nimk.ErrSyntax, []string{"twice", form}},
	{"misere k=2 misère:3", nimk.ErrSyntax, []string{"twice", form}},
	{"k=2,:3", nimk.ErrSyntax, []string{"rule is missing", form}},
	{"k=2,,misere:3", nimk.ErrSyntax, []string{"rule is missing", form}},
	{"k=2,misere=false:3", nimk.ErrSyntax, []string{`"=false"`, form}},
	{"k=2,slow:3,5", nimk.ErrSyntax, []string{`unknown rule "slow"`, form}},
	{"k=1,000:3", nimk.ErrSyntax, []string{`"000"`, form}},
	{"k=0:3", nimk.ErrBadK, []string{"k is 0", form}},
	{"k=-1:3", nimk.ErrBadK, []string{"k is -1", form}},
	{"k=99999999999999999999:3", nimk.ErrTooLarge, []string{"k is", form}},

	{"k=2:3,,7", nimk.ErrSyntax, []string{"pile 1 is missing"}},
	{"k=2:,", nimk.ErrSyntax, []string{"pile 0 is missing"}},
	{"k=2:3,5,,", nimk.ErrSyntax, []string{"pile 2 is missing"}},
	{"k=2: 3, 5 and 7", nimk.ErrSyntax, []string{`pile 2 is "and"`}},
	{"k=2: 3 5, x", nimk.ErrSyntax, []string{`pile 2 is "x"`}},
	{"k=2: 3 5 7,;", nimk.ErrSyntax, []string{"pile 3 is missing"}},
	{"k=2:3,5.5", nimk.ErrSyntax, []string{`pile 1 is "5.5"`}},
	{"k=2:0x10", nimk.ErrSyntax, []string{`"0x10"`}},
	{`k=2:"3"`, nimk.ErrSyntax, []string{`"\"3\""`}},
	{"k=2:1_000", nimk.ErrSyntax, []string{`"1_000"`}},
	{"k=2:+3", nimk.ErrSyntax, []string{`"+3"`}},
	{"k=2:3 - 5", nimk.ErrSyntax, []string{`"-"`}},
	{"k=2:3:5", nimk.ErrSyntax, []string{`"3:5"`}},
	{"k=2:3\xff", nimk.ErrSyntax, []string{`"3\xff"`}},
	{"k=2:[3,5", nimk.ErrSyntax, []string{`bracket "["`}},
	{"k=2:(3,5]", nimk.ErrSyntax, []string{`bracket "("`}},
	{"k=2:3,5]", nimk.ErrSyntax, []string{"stray bracket"}},
	{"k=2:[[3]]", nimk.ErrSyntax, []string{"stray bracket"}},

	{"k=2:1,000", nimk.ErrSyntax, []string{"leading zero", "grouping"}},
	{"k=2:1,500 2,500", nimk.ErrSyntax, []string{"mixed separators", "grouping"}},
	{"k=2:1,500;2", nimk.ErrSyntax, []string{"mixed separators"}},
	{"k=2:3 5\n7,9", nimk.ErrSyntax, []string{"mixed separators"}},
	{"k=2:1,500, 2,500", nimk.ErrSyntax, []string{"bare comma", "grouping"}},
	{"k=2:7, 1,500", nimk.ErrSyntax, []string{"bare comma"}},
	{"k=2:1\u00a0500", nimk.ErrSyntax, []string{"no-break or thin", "grouping"}},
	{"k=2:1\u2009500", nimk.ErrSyntax, []string{"no-break or thin"}},
	{"k=2:7 1\u202f500", nimk.ErrSyntax, []string{"no-break or thin"}},
	{"k=2:1\ufeff2", nimk.ErrSyntax, []string{"byte order mark"}},

	{"k=2:3,-5", nimk.ErrNegative, []string{"pile 1 is -5"}},
	{"k=2:99999999999999999999", nimk.ErrTooLarge, []string{"99999999999999999999"}},
	{fmt.Sprint("k=2:", uint(math.MaxInt)+1), nimk.ErrTooLarge, []string{"does not fit"}},
}

func TestParsePositionRefuses(t *testing.T) {
	before := misere(3, 1, 2)
	for _, c := range badPositions {
		p, err := nimk.ParsePosition(c.text)
		testkit.CheckError(t, c.text, err, c.want, c.facts...)
		kept := before
		testkit.CheckError(t, c.text, kept.UnmarshalText([]byte(c.text)), c.want)
		testkit.CheckError(t, c.text, kept.UnmarshalBinary([]byte(c.text)), c.want)
		testkit.CheckError(t, c.text, kept.Scan(c.text), c.want)
		if p != (nimk.Position{}) || kept != before {
			t.Errorf("%q: returned %v, and left the receiver as %v", c.text, p, kept)
		}
	}
}

func TestReadingDraws(t *testing.T) {
	before := nimk.NewDraw(9, 9)
	asText, asBinary, asJSON := (*nimk.Draw).UnmarshalText, (*nimk.Draw).UnmarshalBinary, (*nimk.Draw).UnmarshalJSON
	for _, c := range []struct {
		read func(*nimk.Draw, []byte) error
		text string
		want nimk.Draw
		err  error
	}{
		{asText, "0,2,4", nimk.NewDraw(0, 2, 4), nil},
		{asText, " [0 -2 4]\n", nimk.NewDraw(0, -2, 4), nil},
		{asText, "1,500", nimk.NewDraw(1, 500), nil},
		{asText, " ", nimk.Draw{}, nil},
		{asText, "0,,4", before, nimk.ErrSyntax},
		{asText, "k=2:3", before, nimk.ErrSyntax},
		{asText, "-99999999999999999999", before, nimk.ErrTooLarge},
		{asBinary, "", nimk.Draw{}, nil},
		{asBinary, "1,x", before, nimk.ErrSyntax},
		{asJSON, `"0,\u0032,4"`, nimk.NewDraw(0, 2, 4), nil},
		{asJSON, " [ 0,\n2, -4 ] ", nimk.NewDraw(0, 2, -4), nil},
		{asJSON, "[1,500, 2]", nimk.NewDraw(1, 500, 2), nil},
		{asJSON, fmt.Sprint("[", math.MaxInt, "]"), nimk.NewDraw(math.MaxInt), nil},
		{asJSON, "[ ]", nimk.Draw{}, nil},
		{asJSON, "null", before, nil},
		{asJSON, "[1,null]", before, nimk.ErrSyntax},
		{asJSON, "[1.5]", before, nimk.ErrSyntax},
		{asJSON, `["1"]`, before, nimk.ErrSyntax},
		{asJSON, "[[1]]", before, nimk.ErrSyntax},
		{asJSON, "[1,]", before, nimk.ErrSyntax},
		{asJSON, "3", before, nimk.ErrSyntax},
		{asJSON, "{}", before, nimk.ErrSyntax},
		{asJSON, "", before, nimk.ErrSyntax},
		{asJSON, `"1,000"`, before, nimk.ErrSyntax},
		{asJSON, "[99999999999999999999]", before, nimk.ErrTooLarge},
	} {
		d := before
		if err := c.read(&d, []byte(c.text)); c.err != nil {
			testkit.CheckError(t, c.text, err, c.err)
		} else if err != nil {
			t.Errorf("%q: %v", c.text, err)
		}
		if d != c.want {
			t.Errorf("%q gave %#v, want %#v", c.text, d, c.want)
		}
	}
}

func TestBadJSONDrawNamesTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		"0": "bare JSON number", " -1.5\n": "bare JSON number", strings.Repeat("9", 400): "bare JSON number",
		`{"pile":1}`: "JSON object", "true": "JSON's true", "false": "JSON's false",
		"": `"" is not valid JSON`, "0,2,4": `"0,2,4" is not valid JSON`, "[0,2": `"[0,2" is not valid JSON`,
	} {
		testkit.CheckError(t, text, new(nimk.Draw).UnmarshalJSON([]byte(text)), nimk.ErrSyntax, cause, `"0,2,4" or [0,2,4]`)
	}
}

func TestJSONListOfDraws(t *testing.T) {
	var draws []nimk.Draw
	err := json.Unmarshal([]byte("[0,2,4]"), &draws)
	for _, remedy := range []string{`["0,2,4"]`, "[[0,2,4]]"} {
		if !errors.Is(err, nimk.ErrSyntax) || !strings.Contains(err.Error(), remedy) {
			t.Errorf("a flat list gave the error %v, which should suggest %s", err, remedy)
		}
		var got []nimk.Draw
		if err := json.Unmarshal([]byte(remedy), &got); err != nil || !slices.Equal(got, []nimk.Draw{nimk.NewDraw(0, 2, 4)}) {
			t.Errorf("%s gave %v, %v", remedy, got, err)
		}
	}
}

// whiteSpace returns every character that Unicode calls white space.
func whiteSpace() (spaces []string) {
	for r := range rune(unicode.MaxRune + 1) {
		if unicode.Is(unicode.White_Space, r) {
			spaces = append(spaces, string(r))
		}
	}
	return spaces
}

func TestEachWhiteSpaceInText(t *testing.T) {
	const (
		lineEnds       = "\n\v\f\r\u0085\u2028\u2029"
		groupingSpaces = "\u00a0\u2007\u2009\u200a\u202f"
	)
	for _, space := range whiteSpace() {
		endsLine, groups := strings.Contains(lineEnds, space), strings.Contains(groupingSpaces, space)
		for _, c := range []struct {
			pattern string // with _ for the space
			want    string
			refused bool
			cause   string
		}{
			{"_k_=_2_:_[_3_5_7_]_", "k=2:3,5,7", false, ""},
			{"k=2:1_500", "k=2:1,500", groups, "no-break or thin"},
			{"k=2:3,5_7,9", "k=2:3,5,7,9", !endsLine, "mixed separators"},
			{"k=2:1,500,_2,500", "k=2:1,500,2,500", !endsLine, "bare comma"},
		} {
			text := strings.ReplaceAll(c.pattern, "_", space)
			if p, err := nimk.ParsePosition(text); c.refused {
				testkit.CheckError(t, text, err, nimk.ErrSyntax, c.cause)
			} else if err != nil || p.String() != c.want {
				t.Errorf("ParsePosition(%q) = %v, %v; want %s", text, p, err, c.want)
			}
		}
	}
}

// Package json is the reference for which white space may stand in JSON.
func TestEachWhiteSpaceInJSON(t *testing.T) {
	before, draw := nimk.NewDraw(9, 9), nimk.NewDraw(0, 2, 4)
	for _, space := range append(whiteSpace(), "\r\n") {
		for pattern, want := range map[string]nimk.Draw{"[_0,_2_,4_]": draw, "_[0,2,4]_": draw, `_"0,2,4"_`: draw, "[_]": {}, "_null_": before} {
			text, got := strings.ReplaceAll(pattern, "_", space), before
			if err := got.UnmarshalJSON([]byte(text)); !json.Valid([]byte(text)) {
				testkit.CheckError(t, text, err, nimk.ErrSyntax)
			} else if err != nil || got != want {
				t.Errorf("%q gave %v, %v; want %v", text, got, err, want)
			}
		}
	}
}

func TestJSONRoundTrips(t *testing.T) {
	type record struct {
		Best  map[nimk.Position]nimk.Draw
		Tried map[nimk.Draw]nimk.Position
	}
	rapid.Check(t, func(t *rapid.T) {
		p := testkit.Large.Arbitrary().Draw(t, "p")
		d := nimk.NewDraw(rapid.SliceOf(rapid.Int()).Draw(t, "counts")...)
		want := record{map[nimk.Position]nimk.Draw{p: d}, map[nimk.Draw]nimk.Position{d: p}}
		data, err := json.Marshal(want)
		var got record
		if err != nil || json.Unmarshal(data, &got) != nil || !cmp.Equal(want, got) {
			t.Fatalf("%s (%v) read back as %v", data, err, got)
		}
	})
}

// The habits of docs/storage.md rest on these. Require only what package json documents,
// as any release may mend a fault.
func TestJSONFields(t *testing.T) {
	type turn struct {
		P nimk.Position `json:",omitzero"`
		D nimk.Draw     `json:",omitzero"`
	}
	before := turn{normal(2, 3), nimk.NewDraw(1)}
	for _, data := range []string{`{}`, `{"P":null,"D":null}`} {
		got := before
		if err := json.Unmarshal([]byte(data), &got); err != nil || got != before {
			t.Errorf("%s gave %v, %v", data, got, err)
		}
	}
	var optional struct{ P *nimk.Position }
	if err := json.Unmarshal([]byte(`{"P":"x"}`), &optional); !errors.Is(err, nimk.ErrSyntax) {
		t.Errorf("bad text gave the error %v", err)
	}
	if data, err := json.Marshal(turn{}); string(data) != "{}" {
		t.Errorf("omitzero wrote %s, %v", data, err)
	}
	pointers := struct {
		P, NoP *nimk.Position
		D, NoD *nimk.Draw
	}{P: new(nimk.Position), D: new(nimk.Draw)}
	if data, err := json.Marshal(pointers); string(data) != `{"P":"k=1:","NoP":null,"D":"","NoD":null}` {
		t.Errorf("pointers to zero values, and nil, gave %s, %v", data, err)
	}
	var kept struct {
		P nimk.Position `json:",omitempty"`
		D nimk.Draw     `json:",omitempty"`
	}
	if data, err := json.Marshal(kept); string(data) != `{"P":"k=1:","D":""}` {
		t.Errorf("omitempty wrote %s, %v", data, err)
	}
	type embedding struct {
		nimk.Position
		Name string
	}
	if data, err := json.Marshal(embedding{Name: "lost"}); string(data) != `"k=1:"` {
		t.Errorf("embedding wrote %s, %v", data, err)
	}
	type embeddingDraw struct {
		nimk.Draw
		Name string
	}
	if data, err := json.Marshal(embeddingDraw{before.D, "lost"}); string(data) != `"1"` {
		t.Errorf("embedding a Draw wrote %s, %v", data, err)
	}
}

func TestGoString(t *testing.T) {
	got := fmt.Sprintf("%#v\n%#v\n%#v\n%#v", nimk.Position{}, misere(2, 3, 500), nimk.Draw{}, nimk.NewDraw(0, -2))
	want := []string{
		"nimk.MustPosition([]int{}, 1)", "nimk.MustPosition([]int{3, 500}, 2).WithMisere(true)",
		"nimk.NewDraw()", "nimk.NewDraw(0, -2)",
	}
	if diff := cmp.Diff(want, strings.Split(got, "\n")); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestHugeTextIsRefusedCheaply(t *testing.T) {
	testkit.SkipIfShort(t)
	for _, c := range []struct {
		unit string
		want error
	}{
		{"9", nimk.ErrTooLarge}, {"0", nimk.ErrSyntax}, {"[", nimk.ErrSyntax}, {")", nimk.ErrSyntax},
		{",", nimk.ErrSyntax}, {"\xff", nimk.ErrSyntax}, {"1,", nimk.ErrTooLarge},
	} {
		list := strings.Repeat(c.unit, testkit.MaxPiles+1)
		asPiles, asRules := "k=2:"+list, list+":3"
		if bytes := testkit.Allocated(func() {
			_, err := nimk.ParsePosition(asPiles)
			testkit.CheckError(t, asPiles, err, c.want)
			_, err = nimk.ParseDraw(list)
			testkit.CheckError(t, list, err, c.want)
			_, err = nimk.ParsePosition(asRules)
			testkit.CheckError(t, asRules, err, nimk.ErrSyntax)
		}); bytes > 1<<16 {
			t.Errorf("refusing a run of %q allocated %d bytes", c.unit, bytes)
		}
	}
}

var numberPattern = regexp.MustCompile(`-?[0-9]+`)

// checkSameNumbers requires that parsing neither dropped, split nor joined any.
func checkSameNumbers(t *testing.T, typed, written string) {
	typed = strings.ReplaceAll(typed, "-0", "0")
	if !slices.Equal(numberPattern.FindAllString(typed, -1), numberPattern.FindAllString(written, -1)) {
		t.Errorf("%q was read as %q", typed, written)
	}
}

func checkParseError(t *testing.T, text string, err error) {
	for _, sentinel := range []error{nimk.ErrBadK, nimk.ErrNegative, nimk.ErrTooLarge} {
		if errors.Is(err, sentinel) {
			return
		}
	}
	if !errors.Is(err, nimk.ErrSyntax) || len(err.Error()) > 350 {
		t.Errorf("%q: error %q", text, err)
	}
}

func FuzzParsePosition(f *testing.F) {
	for _, typed := range typedPositions {
		for _, text := range typed {
			f.Add(text)
		}
	}
	for _, c := range badPositions {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := nimk.ParsePosition(text)
		if err != nil {
			checkParseError(t, text, err)
			return
		}
		checkSameNumbers(t, text, p.String())
		if again, err := nimk.ParsePosition(p.String()); again != p || err != nil {
			t.Errorf("%v read back as %v, %v", p, again, err)
		}
	})
}

func FuzzParseDraw(f *testing.F) {
	for _, text := range []string{"", "0,2,4", "[1; -2; 300;]", "1,500, 2", "1\u00a0500", "(3"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		d, err := nimk.ParseDraw(text)
		if err != nil {
			checkParseError(t, text, err)
			return
		}
		checkSameNumbers(t, text, d.String())
		if again, err := nimk.ParseDraw(d.String()); again != d || err != nil {
			t.Errorf("%v read back as %v, %v", d, again, err)
		}
	})
}

// Package json is the reference for arrays.
func FuzzDrawJSON(f *testing.F) {
	for _, text := range []string{"[0, 2,400]", `"0,2,4"`, "[-0]", "[1,null]", "[1e2]", "null", "["} {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var d nimk.Draw
		err := d.UnmarshalJSON(data)
		var counts []int
		switch isArray := json.Unmarshal(data, &counts) == nil && !strings.Contains(string(data), "null"); {
		case isArray && (err != nil || d != nimk.NewDraw(counts...)):
			t.Errorf("%q gave %v, %v; want %v", data, d, err, counts)
		case err != nil:
			checkParseError(t, string(data), err)
		case !json.Valid(data):
			t.Errorf("%q is not JSON, but gave %v", data, d)
		}
	})
}

func TestAppendWritesTheText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := rapid.OneOf(testkit.Size{Piles: 48, Bits: 2}.Arbitrary(), testkit.Large.Arbitrary()).Draw(t, "p")
		d := nimk.NewDraw(rapid.SliceOf(rapid.Int()).Draw(t, "counts")...)
		for want, appenders := range map[string][]func([]byte) ([]byte, error){
			p.String(): {p.AppendText, p.AppendBinary}, d.String(): {d.AppendText, d.AppendBinary},
		} {
			for _, appendTo := range appenders {
				room := append(make([]byte, 0, 2+len(want)), "> "...)
				if got, err := appendTo(room); string(got) != "> "+want || err != nil || &got[0] != &room[0] {
					t.Fatalf("got %q, %v; want %q in the room given", got, err, want)
				}
			}
		}
	})
}

func TestAppendingASmallGameNeverAllocates(t *testing.T) {
	for _, size := range testkit.SmallGames {
		piles := repeat(1<<size.Bits-1, size.Piles)
		p, d := misere(1<<24, piles...), nimk.NewDraw(piles...)
		room := make([]byte, 0, len(p.String()))
		if allocs := testing.AllocsPerRun(5, func() {
			p.AppendText(room)
			p.AppendBinary(room)
			d.AppendText(room)
			d.AppendBinary(room)
		}); allocs != 0 {
			t.Errorf("%v: %v allocations", p, allocs)
		}
	}
}

func TestOnlyZeroValuesAreZero(t *testing.T) {
	for p, want := range map[nimk.Position]bool{{}: true, normal(2): false, misere(1): false, normal(1, 0): false, normal(2, 3, 5, 7): false} {
		if p.IsZero() != want {
			t.Errorf("%v: IsZero = %v", p, !want)
		}
	}
	for d, want := range map[nimk.Draw]bool{{}: true, nimk.NewDraw(0): false, nimk.NewDraw(repeat(0, 99)...): false, nimk.NewDraw(1): false} {
		if d.IsZero() != want {
			t.Errorf("%v: IsZero = %v", d, !want)
		}
	}
}

func TestDatabaseValues(t *testing.T) {
	p, d := misere(2, 3, 5, 7), nimk.NewDraw(0, 2, 4)
	for valuer, want := range map[driver.Valuer]string{p: "k=2,misere:3,5,7", d: "0,2,4", nimk.Draw{}: ""} {
		if got, err := valuer.Value(); got != want || err != nil {
			t.Errorf("Value = %#v, %v; want %q", got, err, want)
		}
	}
	for _, c := range []struct {
		src  any
		want nimk.Draw
	}{{"1,2", nimk.NewDraw(1, 2)}, {[]byte("1 2"), nimk.NewDraw(1, 2)}, {int64(7), nimk.NewDraw(7)}, {"", nimk.Draw{}}} {
		if got := d; got.Scan(c.src) != nil || got != c.want {
			t.Errorf("Scan(%#v) gave %v, want %v", c.src, got, c.want)
		}
	}
	for src, fact := range map[any]string{nil: "sql.Null[nimk.", 1.5: `"1.5"`, true: `"true"`, struct{}{}: "struct {}"} {
		keptPosition, keptDraw := p, d
		testkit.CheckError(t, "Position.Scan", keptPosition.Scan(src), nimk.ErrSyntax, fact)
		testkit.CheckError(t, "Draw.Scan", keptDraw.Scan(src), nimk.ErrSyntax, fact)
		if keptPosition != p || keptDraw != d {
			t.Errorf("Scan(%#v) left %v and %v", src, keptPosition, keptDraw)
		}
	}
}
