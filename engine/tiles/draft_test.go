package tiles

import (
	"errors"
	"testing"
)

func TestAPreviewScoresBeforeTheBlankIsNamed(t *testing.T) {
	g := deal(t, "", "?ACEHRT", "AEINOST")
	open := New().Preview(g.view(0), "D8=C E8=H F8=? G8=A H8=T").(Preview)
	named := New().Preview(g.view(0), "D8=C E8=H F8=e G8=A H8=T").(Preview)
	same(t, "word", open.Play.Words[0], Word{Text: "CH?AT", Score: 24})
	same(t, "problem", errors.Is(open.Problem, errUnnamedBlank), true)
	same(t, "named score", named.Play.Score, 24)
	same(t, "named problem", named.Problem, nil)
}

func TestAPreviewSaysWhatIsWrong(t *testing.T) {
	view := deal(t, "", "?ACEHRT", "AEINOST").plays(0, "8D CHEAT").view(1)
	same(t, "empty", New().Preview(view, " ").(Preview), Preview{})
	apart := New().Preview(view, "A1=A B1=T").(Preview)
	same(t, "apart", apart.Play == nil && errors.Is(apart.Problem, errDetached), true)
	wrong := New().Preview(view, "I8=S I9=N").(Preview)
	same(t, "problem", wrong.Problem.Error(), "SN is not in the word list.")
	same(t, "main word", wrong.Play.Words[0].Invalid, true)
	same(t, "cross word", wrong.Play.Words[1], Word{Text: "CHEATS", Score: 11})
}

func TestADraftSurvivesTheOpponentsMove(t *testing.T) {
	g := deal(t, "", "?ACEHRT", "?EINOST").plays(0, "8G CHEAT")
	for draft, want := range map[string]string{
		"K8=S K9=O K10=?":      "K9=O K10=?",
		"A1=t B1=? C1=T D1=T":  "A1=t C1=T",
		"A1=Z A1=E A1=I x =  ": "A1=E",
	} {
		same(t, draft, New().Revise(g.view(1), draft), want)
	}
	same(t, "rack", g.view(1).Rack, "EINOST?")
	same(t, "after one's own play", New().Revise(g.view(0), "G8=C H8=H I8=E J8=A K8=T"), "")
}
