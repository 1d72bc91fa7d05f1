package figure_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/figure"
)

func ExampleDraw() {
	f, _ := figure.Parse(map[string]string{"n": "4", "queens": "a4 c3", "attacked": "", "coordinates": "a1"})
	frames, _, _ := figure.Draw(context.Background(), f)
	fmt.Println(frames[0].Alt)
	// Output: [4 by 4 board. Queens: a4, c3. Attacked squares are shaded, which leaves b1.]
}

func TestEverythingIsDrawnWhereItIsGiven(t *testing.T) {
	p := read(t, document(t, attributes{
		"n": "5", "queens": "3,3 0,0 0,4 0,0", "blocked": "4,0 3,3", "highlight": "b4", "conflicts": "",
		"labels": "2,1=A 0,4=1234", "arrows": "0,0->2,1 4,4→4,2",
	}, "svg"))
	assert.Equal(t, "0,0 0,4 3,3", p.squares("queen"))
	assert.Equal(t, "4,0 3,3", p.squares("blocked"))
	assert.Equal(t, "1,1", p.squares("highlight"))
	assert.Equal(t, "2,1 0,4", p.squares("label"))
	assert.Equal(t, []string{"A", "1234"}, p.texts("label"))
	assert.Equal(t, []string{"0,0-0,4", "0,0-3,3"}, p.lines())
	assert.Empty(t, p.squares("hatching"))
	assert.Empty(t, p.texts("coordinate"))
	for i, want := range []string{"0,0 2,1", "4,4 4,2"} {
		corners := strokes(p.parts("arrow")[i].D)[0]
		assert.Equal(t, want, spell(p.squareAt(corners[0], corners[1]), p.squareAt(corners[6], corners[7])), "the tail and the tip")
	}
	assert.Equal(t, "5 by 5 board, with squares as (row, column) from 0 at the top left. Queens: (0, 0), (0, 4), (3, 3). "+
		"Blocked: (3, 3), (4, 0). Attacks: (0, 0) – (0, 4), (0, 0) – (3, 3). Highlighted: (1, 1). "+
		"Arrows: (0, 0) → (2, 1), (4, 4) → (4, 2). Labels: (2, 1) = A, (0, 4) = 1234.", p.Desc)
}

func TestShadingAgreesWithWalkingFromEachQueen(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		f := figure.Figure{N: 1 + random.IntN(12), Attacked: true, Monochrome: random.IntN(2) == 0}
		anywhere := func() solver.Square { return solver.Square{Row: random.IntN(f.N), Column: random.IntN(f.N)} }
		reached := map[solver.Square]bool{}
		for range random.IntN(5) {
			queen := anywhere()
			f.Queens, f.Blocked = append(f.Queens, queen), append(f.Blocked, anywhere())
			for direction := range 9 {
				for distance := range f.N {
					reached[solver.Square{Row: queen.Row + distance*(direction/3-1), Column: queen.Column + distance*(direction%3-1)}] = true
				}
			}
		}
		var want []solver.Square
		for i := range f.N * f.N {
			if s := (solver.Square{Row: i / f.N, Column: i % f.N}); reached[s] && !slices.Contains(slices.Concat(f.Queens, f.Blocked), s) {
				want = append(want, s)
			}
		}
		svg, err := figure.Format(t.Context(), f, "svg")
		require.NoError(t, err)
		require.Equal(t, spell(want...), read(t, svg).squares("hatching"), "%+v", f)
	}
}

func TestCoordinates(t *testing.T) {
	for name, c := range map[string]struct{ n, coordinates, drawn, spoken string }{
		"from 0":            {"3", "0", "0 0 1 1 2 2", "from 0 at the top left. Queens: (0, 1)."},
		"from 1":            {"3", "1", "1 1 2 2 3 3", "from 1 at the top left. Queens: (1, 2)."},
		"chess":             {"3", "a1", "a 3 b 2 c 1", "3 by 3 board. Queens: b3."},
		"every fifth":       {"40", "1", "5 5 10 10 15 15 20 20 25 25 30 30 35 35 40 40", "Queens: (1, 2)."},
		"files go on to aa": {"40", "a1", "40 e 35 j 30 o 25 t 20 y 15 ad 10 ai 5 an", "Queens: b40."},
	} {
		p := read(t, document(t, attributes{"n": c.n, "coordinates": c.coordinates, "queens": "0,1"}, "svg"))
		assert.Equal(t, c.drawn, strings.Join(p.texts("coordinate"), " "), name)
		assert.Contains(t, p.Desc, c.spoken, name)
	}
}

func TestMonochromeHasOnlyGreys(t *testing.T) {
	svg := document(t, attributes{
		"n": "5", "queens": "0,0", "steps": "1-20", "monochrome": "", "attacked": "", "highlight": "4,4", "arrows": "1,1-3,2",
		"labels": "0,0=a", "blocked": "1,2", "coordinates": "1", "caption": "Grey",
	}, "svg")
	colours := strings.Split(strings.ReplaceAll(svg, `href="#`, ""), `"#`)[1:]
	require.NotEmpty(t, colours)
	for _, colour := range colours {
		require.Equal(t, strings.Repeat(colour[:2], 3), colour[:6])
	}
}

func TestTextAlternative(t *testing.T) {
	crowd := ""
	for i := range 40 {
		crowd += fmt.Sprintf(" %d,%d", i/8, i%8)
	}
	for want, written := range map[string]attributes{
		"top left. No queens.":                            {},
		"Attacked squares are shaded, which leaves none.": {"n": "3", "queens": "1,1", "attacked": ""},
		"(3, 7), … (40).":                                 {"queens": crowd},
		"My own words":                                    {"alt": " My own\n words "},
	} {
		desc := read(t, document(t, written, "svg")).Desc
		assert.True(t, strings.HasSuffix(desc, want), desc)
	}
}

func TestTextStaysText(t *testing.T) {
	const hostile = `</text><script>&amp; "\input{x}" 100% #1 $a_b^c$ ~`
	written := attributes{"caption": hostile, "alt": "two\nlines", "labels": `0,0=<&> 1,1=\}%`}
	p := read(t, document(t, written, "svg"))
	assert.Equal(t, hostile, p.Title)
	assert.Equal(t, hostile, strings.Join(p.texts("caption"), " "))
	assert.Equal(t, []string{"<&>", `\}%`}, p.texts("label"))

	tikz := document(t, written, "TikZ")
	assert.Contains(t, tikz, `\textbackslash{}input\{x\}\texttt{\char34} 100\% \#1 \$a\_b\textasciicircum{}c\$ \textasciitilde{}};`)
	assert.Contains(t, tikz, `{\textbackslash{}\}\%};`)
	assert.Contains(t, tikz, "\n  % two lines\n")
}

func TestCaptionsWrapWithoutLosingALetter(t *testing.T) {
	for name, caption := range map[string]string{
		"words":     strings.Repeat("Mind the WIDE word. ", 9) + "End",
		"no spaces": strings.Repeat("八皇后", 30),
	} {
		p := read(t, document(t, attributes{"caption": caption}, "svg"))
		lines := p.texts("caption")
		assert.Greater(t, len(lines), 3, name)
		assert.Equal(t, strings.ReplaceAll(caption, " ", ""), strings.ReplaceAll(strings.Join(lines, ""), " ", ""), name)
		assert.Greater(t, p.Height, p.Width+15*float64(len(lines)), name)
	}
}

func TestTikZHasThePiecesOfTheSVG(t *testing.T) {
	written := attributes{"n": "6", "queens": "0,1", "steps": "1-9", "attacked": "", "coordinates": "a1", "monochrome": ""}
	p, tikz := read(t, document(t, written, "svg")), document(t, written, "tikz")
	for _, piece := range []string{"queen", "given", "ghost"} {
		require.NotEmpty(t, p.parts(piece))
		assert.Equal(t, len(p.parts(piece)), strings.Count(tikz, "{nq "+piece+"};"), piece)
	}
	assert.Equal(t, len(p.texts("coordinate"))+len(p.texts("title")), strings.Count(tikz, `\node`))
	assert.Equal(t, "\\documentclass[tikz]{standalone}\n\\begin{document}\n"+tikz+"\\end{document}\n", document(t, written, "latex"))
}

func TestFlagsAreOffWhenTheySaySo(t *testing.T) {
	f := described(t, attributes{"attacked": "false", "conflicts": "0", "monochrome": "monochrome"})
	assert.Equal(t, figure.Figure{N: 8, Monochrome: true}, f)
}

func TestKindsOfStepMayHaveCommas(t *testing.T) {
	assert.Equal(t, described(t, attributes{"only": "place dead-end move"}), described(t, attributes{"only": "place,dead-end, move"}))
}

func TestRefusals(t *testing.T) {
	for want, written := range map[string]attributes{
		`attribute has "queen"; it must be one of n, queens, `:      {"queen": "0,0"},
		`n is "8.5"; it must be a whole number of at least 1`:       {"n": "8.5", "queens": "a1"},
		`n is 65; in a figure it must be at most 64`:                {"n": "65"},
		`queens has "1,"; it must be written like "0,1 2,3"`:        {"queens": "1, 3"},
		`blocked has "corner"`:                                      {"blocked": "corner"},
		`highlight has "` + strings.Repeat("é", 40) + `…"`:          {"highlight": strings.Repeat("é", 41)},
		`arrows has "0,0"`:                                          {"arrows": "0,0 1,1"},
		`labels has "0,0="`:                                         {"labels": "0,0="},
		`steps has "-3"`:                                            {"steps": "-3"},
		`queens has 4,0, which is off the board; rows and columns `: {"n": "4", "queens": "4,0"},
		`arrows has 0,8, which is off the board`:                    {"arrows": "0,0-0,8"},
		`labels has 8,0, which is off the board`:                    {"labels": "8,0=a"},
		`e1 is off the board, whose squares run from a1 to d4`:      {"n": "4", "highlight": "e1"},
		`a0 is off the board`:                                       {"queens": "a0"},
		`coordinates has "chess"; it must be one of 0, 1, a1`:       {"coordinates": "chess"},
		`an arrow starts and ends on 7,0 (a1)`:                      {"arrows": "a1-7,0"},
		`there are 201 arrows; a figure holds at most 200`:          {"arrows": strings.Repeat("0,0-1,1 ", 201)},
		`labels has 0,0 (a8) twice`:                                 {"labels": "0,0=a a8=b"},
		`labels has "queen", which is too long; it must have at `:   {"labels": "0,0=queen"},
		`at most 1000 characters`:                                   {"caption": strings.Repeat("a", 1001)},
		`caption has a control character`:                           {"caption": "a\x1bb"},
		`alt has a control character, or bytes that are not UTF-8`:  {"alt": "caf\xe9"},
		`only has "backtrack"; it must be one of place, reject`:     {"steps": "1", "only": "backtrack"},
		`steps runs from 9 to 3`:                                    {"steps": "9-3"},
		`between 0 and 1000000`:                                     {"steps": "1-1000001"},
		`only is for a filmstrip`:                                   {"only": "place"},
		`seed is for a filmstrip`:                                   {"seed": "1"},
		`across is for a filmstrip`:                                 {"across": "2"},
		`seed is for propagate and min-conflicts; backtrack makes`:  {"strategy": "auto", "seed": "1"},
		`strategy has "dfs"; it must be one of backtrack, brute-`:   {"strategy": "dfs"},
		`strategy has "construct"`:                                  {"strategy": "construct"},
		`n is 33; it must be at most 32`:                            {"n": "33", "steps": "1"},
		`the queens on 0,0 (a8) and 1,1 (b7) attack each other`:     {"steps": "0", "queens": "0,0 1,1"},
		`the filmstrip passes 100 boards at step 101`:               {"strategy": "backtrack"},
		`the filmstrip passes 9 boards at step 10`:                  {"n": "32", "steps": "1-10"},
		`steps starts at 79, but the search ends at step 78`:        {"n": "4", "steps": "79-"},
		`there is nothing to draw`:                                  {"n": "3", "steps": "1-", "only": "solution"},
		`the search takes more than 1000000 steps`:                  {"n": "9", "strategy": "brute-force", "only": "solution"},
	} {
		f, err := figure.Parse(written)
		if err == nil {
			_, _, err = figure.Draw(t.Context(), f)
		}
		assert.ErrorContains(t, err, want)
	}
}

func TestRefusalsOfValuesThatNoAttributeGives(t *testing.T) {
	_, err := figure.Format(t.Context(), figure.Figure{}, "svg")
	assert.ErrorIs(t, err, solver.ErrInvalidInput)
	_, err = figure.Format(t.Context(), figure.Figure{N: 4, Strategy: solver.Backtrack, Across: -1}, "svg")
	assert.ErrorContains(t, err, `across is "-1"`)
	_, err = figure.Format(t.Context(), figure.Figure{N: 4}, "png")
	assert.EqualError(t, err, `the format is "png"; for a figure it must be one of svg, tikz, latex`)
}

func TestTikZRefusesWhatTeXCannotHold(t *testing.T) {
	f := described(t, attributes{"n": "10", "steps": "201-300", "attacked": ""})
	_, err := figure.Format(t.Context(), f, "latex")
	assert.ErrorIs(t, err, solver.ErrTooLarge)
	assert.ErrorContains(t, err, "TikZ has room for 60000; draw less, or use SVG")
}
