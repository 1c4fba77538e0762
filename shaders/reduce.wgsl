{{/* Reductions use a fixed tree, so that float sums repeat: 256 threads to 16, to one partial for the group. */ -}}
{{define "reduce_group" -}}
{{range .Reductions}}var<private> share{{.Index}}: f32;
{{end -}}
// A row has a spare word after every 16, which keeps the threads that add them up in different banks.
var<workgroup> shares: array<f32, {{.Shares}}>;
var<workgroup> sixteenths: array<f32, {{.Sixteenths}}>;
{{template "combine" .}}
fn reduce_group(block: u32, member: u32) {
{{- range .Rounds}}
  {
{{- range $row, $r := .Reductions}}
    shares[{{$row}}u * 272u + member + member / 16u] = share{{$r.Index}};
{{- end}}
    workgroupBarrier();
    if member < {{len .Reductions}}u * 16u {
      var total = shares[member * 17u];
      for (var i = 1u; i < 16u; i++) { total = combine({{.First}}u + member / 16u, total, shares[member * 17u + i]); }
      sixteenths[member] = total;
    }
    workgroupBarrier();
    if member < {{len .Reductions}}u && block < {{$.MaxGroups}}u {
      var total = sixteenths[member * 16u];
      for (var i = 1u; i < 16u; i++) { total = combine({{.First}}u + member, total, sixteenths[member * 16u + i]); }
      {{$.Partials}}[({{.First}}u + member) * {{$.MaxGroups}}u + block] = total;
    }
  }
{{- end}}
}
{{end}}

{{define "combine" -}}
fn combine(reduction: u32, a: f32, b: f32) -> f32 {
  return select(select(a + b, min(a, b), {{.IsLeast}}), max(a, b), {{.IsGreatest}});
}
{{end}}

{{define "reduce_partials" -}}
var<workgroup> shares: array<f32, 256>;
{{template "combine" .}}
// One group for each reduction.
fn body(thread: u32) {
  let reduction = thread / 256u;
  let member = thread % 256u;
  let groups = ({{.Threads}} + 255u) / 256u;
  var total = select(select(0.0, opaque(0x7f800000u), {{.IsLeast}}), opaque(0xff800000u), {{.IsGreatest}});
  for (var block = member; block < groups; block += 256u) {
    total = combine(reduction, total, {{.Partials}}[reduction * {{.MaxGroups}}u + block]);
  }
  shares[member] = total;
  workgroupBarrier();
  if member < 16u {
    for (var i = 16u; i < 256u; i += 16u) { total = combine(reduction, total, shares[member + i]); }
    shares[member] = total;
  }
  workgroupBarrier();
  if member == 0u {
    for (var i = 1u; i < 16u; i++) { total = combine(reduction, total, shares[i]); }
{{- range .Reductions}}
    if reduction == {{.Index}}u { {{.Result}} = bitcast<u32>(total); }
{{- end}}
  }
}
{{end}}
