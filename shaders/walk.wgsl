{{/* Visits the neighbours of a centre. The cells of a row are one range of the snapshot, or two where the table repeats. */ -}}
{
{{- range .Axes}}
  let centre{{.Index}} = {{.Position}};
  // The margin covers the rounding of the distance test, and of the nearest image.
  let reach{{.Index}} = {{$.Radius}} * 1.00001 + (abs(centre{{.Index}}) + {{.Slack}}) * 4e-7;
  let low{{.Index}} = floor_whole((centre{{.Index}} - reach{{.Index}} - {{.Min}}) * {{.Scale}});
  let high{{.Index}} = floor_whole((centre{{.Index}} + reach{{.Index}} - {{.Min}}) * {{.Scale}});
  let span{{.Index}} = min(bitcast<u32>(high{{.Index}} - low{{.Index}}), {{.Cells}} - 1u) + 1u;
  let first{{.Index}} = wrap_cell(low{{.Index}}, {{.Cells}});
{{- end}}
{{- if .Wraps}}
  let near_edge = false{{range .Axes}} || centre{{.Index}} - reach{{.Index}} <= {{.Min}} || centre{{.Index}} + reach{{.Index}} >= {{.Min}} + {{.Size}}{{end}};
{{- end}}
{{- range .Outer}}
  for (var step{{.Index}} = first{{.Index}}; step{{.Index}} < first{{.Index}} + span{{.Index}}; step{{.Index}}++) {
{{- end}}
  let row = 0u{{range .Outer}} + min(step{{.Index}}, step{{.Index}} - {{.Cells}}) * {{.Stride}}{{end}};
  var cell = {{if .Axes}}first0{{else}}0u{{end}};
  var left = {{if .Axes}}span0{{else}}1u{{end}};
  loop {
    let count = min(left, {{.RowCells}} - cell);
    let begin = {{.Starts}}[row + cell];
    let end = {{.Starts}}[row + cell + count];
    spent += end - begin;
    if spent > budget {
      {{.Fault}}
      return;
    }
{{- range .Variants}}
    {{.Opening}} {
      for (var other = begin; other < end; other++) {
        let carried0 = {{$.Snapshot}}[other];
{{- $variant := .}}
{{- range $.Axes}}
        let offset{{.Index}} = {{if $variant.Images}}nearest_image(bitcast<f32>(carried0[{{.Index}}]) - centre{{.Index}}, {{.Size}}){{else}}bitcast<f32>(carried0[{{.Index}}]) - centre{{.Index}}{{end}};
{{- end}}
        let squared = {{range $i, $a := $.Axes}}{{if $i}} + {{end}}offset{{$i}} * offset{{$i}}{{else}}0.0f{{end}};
        if squared <= {{$.Limit}}{{if $.SkipSelf}} && other != thread{{end}} {
{{$.Body}}        }
      }
    }
{{- end}}
    left -= count;
    if left == 0u { break; }
    cell = 0u;
  }
{{- range .Outer}}
  }
{{- end}}
}
