package lang

import (
	"math"
	"strconv"
	"strings"

	"github.com/mote-sim/mote/sim/jsonc"
)

// parseConstant reads the whole of a number, a named number, a colour or a list such as [1, 2].
func parseConstant(text string) ([]float64, bool) {
	if number, ok := namedNumbers[text]; ok {
		return []float64{number}, true
	}
	if rgb, ok := ParseColor(text); ok {
		return rgb[:], true
	}
	parts := []string{text}
	if strings.HasPrefix(text, "[") && strings.HasSuffix(text, "]") && strings.Contains(text, ", ") {
		parts = strings.SplitN(text[1:len(text)-1], ", ", 4)
	}
	values := make([]float64, len(parts))
	for i, part := range parts {
		var ok bool
		if values[i], ok = parseNumber(part); !ok {
			return nil, false
		}
	}
	return values, true
}

// parseNumber reads a decimal number that a 32-bit float can hold.
func parseNumber(text string) (float64, bool) {
	digits := strings.TrimPrefix(text, "-")
	number, err := strconv.ParseFloat(text, 64)
	return number, err == nil && NumberLength(digits) == len(digits) && !math.IsInf(float64(float32(number)), 0)
}

// NumberLength measures the unsigned decimal number that text starts with; 0 if there is none.
func NumberLength(text string) int {
	digitsFrom := func(i int) int { return len(text) - len(strings.TrimLeft(text[i:], "0123456789")) }
	end := digitsFrom(0)
	if strings.HasPrefix(text[end:], ".") {
		end = digitsFrom(end + 1)
	}
	if end == 0 || text[:end] == "." {
		return 0
	}
	if exponent := end + 1; exponent < len(text) && (text[end] == 'e' || text[end] == 'E') {
		if text[exponent] == '+' || text[exponent] == '-' {
			exponent++
		}
		if after := digitsFrom(exponent); after > exponent {
			return after
		}
	}
	return end
}

// plainConstant is the text of a constant that has no spelling of its own.
func plainConstant(node *Node) string {
	if node.Kind == "constBool" {
		return strconv.FormatBool(len(node.Value) == 1 && node.Value[0] != 0)
	}
	parts := make([]string, len(node.Value))
	for i, number := range node.Value {
		if parts[i] = "inf"; !math.IsInf(number, 1) {
			parts[i] = jsonc.FormatNumber(number)
		}
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return "[" + strings.Join(parts, ", ") + "]"
}
