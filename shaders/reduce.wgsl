{{/* Reductions use a fixed tree, so that float sums repeat: 256 threads to 16, to one partial for the group. */ -}}
{{define "combine" -}}
// Two bits for each reduction of a round: 0 for a sum, 1 for a minimum and 2 for a maximum.
var<private> kinds: array<u32, {{len .Kinds}}> = array<u32, {{len .Kinds}}>({{range .Kinds}}{{.}}u, {{end}});

fn kind_of(round: u32, row: u32) -> u32 { return (kinds[round] >> (2u * row)) & 3u; }

fn combine(kind: u32, a: f32, b: f32) -> f32 {
  return select(select(a + b, min(a, b), kind == 1u), max(a, b), kind == 2u);
}
{{end}}

{{define "reduce_group" -}}
var<private> share: array<f32, {{.Padded}}>;
// A row has a spare word after every 16, which keeps the threads that add them up in different banks.
var<workgroup> shares: array<f32, {{.Shares}}>;
var<workgroup> sixteenths: array<f32, {{.Sixteenths}}>;
{{template "combine" .}}
fn reduce_group(block: u32, member: u32) {
  for (var round = 0u; round < {{len .Kinds}}u; round++) {
    let first = round * {{.Rows}}u;
{{- range $row := .Rows}}
    shares[{{$row}}u * 272u + member + member / 16u] = share[first + {{$row}}u];
{{- end}}
    workgroupBarrier();
    if member < {{.Sixteenths}}u {
      let kind = kind_of(round, member / 16u);
      var total = shares[member * 17u];
      for (var i = 1u; i < 16u; i++) { total = combine(kind, total, shares[member * 17u + i]); }
      sixteenths[member] = total;
    }
    workgroupBarrier();
    if member < {{.Rows}}u && block < {{.MaxGroups}}u {
      let kind = kind_of(round, member);
      var total = sixteenths[member * 16u];
      for (var i = 1u; i < 16u; i++) { total = combine(kind, total, sixteenths[member * 16u + i]); }
      {{.Partials}}[(first + member) * {{.MaxGroups}}u + block] = total;
    }
  }
}
{{end}}

{{define "reduce_partials" -}}
var<workgroup> shares: array<f32, 256>;
var<private> places: array<u32, {{len .Words}}> = array<u32, {{len .Words}}>({{range .Words}}{{.}}u, {{end}});
{{template "combine" .}}
// One group for each reduction.
fn body(thread: u32) {
  let reduction = thread / 256u;
  let member = thread % 256u;
  let kind = kind_of(reduction / {{.Rows}}u, reduction % {{.Rows}}u);
  let groups = ({{.Threads}} + 255u) / 256u;
  var total = select(select(0.0, opaque(0x7f800000u), kind == 1u), opaque(0xff800000u), kind == 2u);
  for (var block = member; block < groups; block += 256u) {
    total = combine(kind, total, {{.Partials}}[reduction * {{.MaxGroups}}u + block]);
  }
  shares[member] = total;
  workgroupBarrier();
  if member < 16u {
    for (var i = 16u; i < 256u; i += 16u) { total = combine(kind, total, shares[member + i]); }
    shares[member] = total;
  }
  workgroupBarrier();
  if member == 0u {
    for (var i = 1u; i < 16u; i++) { total = combine(kind, total, shares[i]); }
    {{.Results}}[places[reduction]] = bitcast<u32>(total);
  }
}
{{end}}
