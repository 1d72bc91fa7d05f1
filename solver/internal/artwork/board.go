package artwork

// The light colours of the site's board, as hexadecimal RGB.
const (
	LightSquare = "f0e7d2"
	DarkSquare  = "9bb2a1"
	Edge        = "3d4a43"
	Ink         = "1f2226"
	Trim        = "fbf6e9"
)

// The widths of the strokes around [Crown] and along [Bands].
const (
	CrownStroke = 2.8
	BandStroke  = 2.1
)

// onSquare shrinks a part of the queen, who is drawn to fill a square of 100, to leave room around her.
func onSquare(p Path) Path { return p.Placed(0.94, 3, 3.5) }

// Crown returns the queen's silhouette, on a square of 100.
func Crown() Path {
	body := Path{}.Lines(30.5, 66).Curves(
		28, 54, 23, 43, 15.5, 31,
		22, 39, 27, 45.5, 31.5, 47.5,
		36, 49, 35, 38, 31.5, 21,
		36, 35, 39, 44.5, 42.5, 44.5,
		46, 44.5, 48.5, 32, 50, 15.5,
		51.5, 32, 54, 44.5, 57.5, 44.5,
		61, 44.5, 64, 35, 68.5, 21,
		65, 38, 64, 49, 68.5, 47.5,
		73, 45.5, 78, 39, 84.5, 31,
		77, 43, 72, 54, 69.5, 66,
		68.5, 71, 69.5, 75, 73, 78.5,
		76, 79.5, 77, 81.5, 77, 84,
		77, 85.7, 76.2, 86.5, 74.5, 86.5,
		74.5, 86.5, 25.5, 86.5, 25.5, 86.5,
		23.8, 86.5, 23, 85.7, 23, 84,
		23, 81.5, 24, 79.5, 27, 78.5,
		30.5, 75, 31.5, 71, 30.5, 66).Close()
	return onSquare(body.Circle(15.5, 31, 3.8).Circle(31.5, 21, 3.8).Circle(50, 15.5, 4.6).Circle(68.5, 21, 3.8).Circle(84.5, 31, 3.8))
}

// Bands returns the two strokes across the crown.
func Bands() Path {
	return onSquare(Path{}.Lines(34, 66.5).Curves(44.7, 63.8, 55.3, 63.8, 66, 66.5).Lines(31, 78.5).Curves(43.7, 76.2, 56.3, 76.2, 69, 78.5))
}

// Jewel returns the diamond on the crown.
func Jewel() Path { return onSquare(Path{}.Lines(50, 49.5, 53.4, 54.5, 50, 59.5, 46.6, 54.5).Close()) }

// FileName returns a column's name in chess. They run from a to z, and then from aa.
func FileName(column int) string {
	letter := string(rune('a' + column%26))
	if column < 26 {
		return letter
	}
	return FileName(column/26-1) + letter
}
