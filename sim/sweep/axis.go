package sweep

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/mote-sim/mote/sim/diag"
)

// Axis is a param and the values that it takes.
type Axis struct {
	Name   string    `json:"name"`
	Values []float64 `json:"values"`
}

// Variation is an axis as users write it.
type Variation struct {
	Name string
	// Values is "from:to:step" or "a,b,c".
	Values string
}

// UnmarshalText reads "name=from:to:step" or "name=a,b,c".
func (v *Variation) UnmarshalText(text []byte) error {
	name, values, found := strings.Cut(string(text), "=")
	if *v = (Variation{strings.TrimSpace(name), values}); !found || v.Name == "" {
		return fmt.Errorf("%s is not name=from:to:step or name=a,b,c", diag.Quote(string(text)))
	}
	_, err := parseValues(values, 0)
	if errors.Is(err, errTooMany) {
		return nil // That is for the limits to say.
	}
	return err
}

var errTooMany = errors.New("too many values")

func parseValues(text string, most int) ([]float64, error) {
	if strings.Contains(text, ":") {
		return parseRange(text, most)
	}
	var values []float64
	seen := map[float64]bool{}
	for item := range strings.SplitSeq(strings.TrimSuffix(strings.TrimSpace(text), ","), ",") {
		value, err := parseNumber(item)
		if err != nil {
			return nil, err
		}
		if seen[value] {
			return nil, fmt.Errorf("%g is listed twice; for repeats use more seeds", value)
		}
		seen[value], values = true, append(values, value)
	}
	if len(values) > most {
		return nil, errTooMany
	}
	return values, nil
}

// parseRange counts in exact decimals, so that 0:0.3:0.1 ends at 0.3 and each value is the one that a user would type.
func parseRange(text string, most int) ([]float64, error) {
	parts := strings.SplitN(text, ":", 4)
	if len(parts) != 3 {
		return nil, fmt.Errorf("%s is not a range: write from:to:step, such as 0:1:0.25", diag.Quote(text))
	}
	var from, to, step big.Rat
	for i, exact := range []*big.Rat{&from, &to, &step} {
		value, err := parseNumber(parts[i])
		if err != nil {
			return nil, err
		}
		exact.SetString(strconv.FormatFloat(value, 'g', -1, 64))
	}
	if step.Sign() == 0 {
		return nil, fmt.Errorf("the range %s has a step of 0", diag.Quote(text))
	}
	gaps := new(big.Rat).Sub(&to, &from)
	if gaps.Quo(gaps, &step); gaps.Sign() < 0 {
		return nil, fmt.Errorf("the range %s steps away from its end: the order is from:to:step", diag.Quote(text))
	}
	last := new(big.Int).Quo(gaps.Num(), gaps.Denom())
	if last.Cmp(big.NewInt(int64(most))) >= 0 {
		return nil, errTooMany
	}
	values := make([]float64, last.Int64()+1)
	for i := range values {
		values[i], _ = from.Float64()
		from.Add(&from, &step)
	}
	return values, nil
}

func parseNumber(text string) (float64, error) {
	if text = strings.TrimSpace(text); text == "" {
		return 0, errors.New("a value is missing: write from:to:step or a,b,c")
	}
	value, err := strconv.ParseFloat(text, 64)
	if err != nil || !(math.Abs(value) <= math.MaxFloat32) {
		return 0, fmt.Errorf("%s is not a finite 32-bit number", diag.Quote(text))
	}
	return value, nil
}
