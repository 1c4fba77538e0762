package e2e

import (
	"context"
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"
)

// BenchmarkGraphOf331Nodes reports the processor time of the page's main thread for each frame of a gesture.
// Wall time would mostly measure a headless browser's software compositor.
func BenchmarkGraphOf331Nodes(b *testing.B) {
	lines := make([]string, 30)
	for i := range lines {
		lines[i] = fmt.Sprintf("velocity += normalize(neighbor.meanVel(%d) - velocity) * (sin(t * %d) + mass)", i+1, i+2)
	}
	g := openProgram(b, lines...)
	g.GoToStep(1)
	g.Command("expand-dock")
	g.WaitUntil(`document.querySelectorAll(".react-flow__node").length === 331`)
	perform(g.page, "enabling metrics", chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		_, err := cdp.Call(ctx, target, performance.Enable, performance.EnableParams{TimeDomain: "threadTicks"})
		return err
	}))
	busySeconds := func() float64 {
		return perform(g.page, "reading metrics", func(ctx context.Context, target *chromedp.Target) (float64, error) {
			result, err := cdp.Call(ctx, target, performance.GetMetrics, cdp.Empty{})
			for _, metric := range result.Metrics {
				if metric.Name == "TaskDuration" {
					return metric.Value, nil
				}
			}
			return 0, err
		})
	}

	for _, view := range []string{"close", "whole"} {
		if view == "whole" {
			g.Click(".graph-tools [aria-label^=Fit]")
		}
		for _, gesture := range []struct {
			name   string
			button input.MouseButton
			mask   int64
		}{{"drag", input.MouseButtonLeft, 1}, {"pan", input.MouseButtonMiddle, 4}} {
			b.Run(view+"/"+gesture.name, func(b *testing.B) {
				held := func(event *input.DispatchMouseEventParams) {
					event.Button, event.Buttons = gesture.button, gesture.mask
				}
				x, y := g.Box(nodeNamed("Normalize")).Centre()
				perform(g.page, "pressing", chromedp.MouseEvent(chromedp.MousePressed, x, y, held, chromedp.ClickCount(1)))
				start, frames := busySeconds(), 0
				for b.Loop() {
					frames++
					offset := float64(frames % 40 * 4)
					perform(g.page, "moving", chromedp.MouseEvent(chromedp.MouseMoved, x-offset, y+offset/2, held))
					g.Eval("new Promise(requestAnimationFrame)", nil)
				}
				b.ReportMetric((busySeconds()-start)*1000/float64(frames), "main-thread-ms/frame")
				perform(g.page, "releasing", chromedp.MouseEvent(chromedp.MouseReleased, x, y, held, chromedp.ClickCount(1)))
			})
		}
	}
}
