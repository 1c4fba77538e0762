package main

import (
	"strings"
	"testing"
)

func TestImportKeepsTheSceneAndItsNotesApart(t *testing.T) {
	var made, notes, state strings.Builder
	if code := execute([]string{"import", "-"}, strings.NewReader("X;Y;VX;Label\n1,5;2;60;first"), &made, &notes); code != 0 {
		t.Fatalf("exit %d: %s", code, &notes)
	}
	if !strings.Contains(notes.String(), `"Label"`) {
		t.Errorf("the notes are %q", &notes)
	}
	execute([]string{"run", "-", "--steps", "1", "--engine", "reference", "--format", "csv"}, strings.NewReader(made.String()), &state, &state)
	if !strings.Contains(state.String(), "1,particles,0,2.5,2,0,60,") {
		t.Errorf("the state is %s", &state)
	}
}

func TestImportNamesTheLineOfAFault(t *testing.T) {
	var made, faults strings.Builder
	code := execute([]string{"import", "-"}, strings.NewReader("x,y\n1,2\n3,oops"), &made, &faults)
	if code != exitFailed || made.Len() > 0 || !strings.HasPrefix(faults.String(), `<stdin>:3:1: "oops"`) {
		t.Errorf("exit %d, output %q, faults %q", code, &made, &faults)
	}
}
