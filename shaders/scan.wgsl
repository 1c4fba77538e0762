{{/* A prefix sum in two passes: each block's total, then each block's prefixes on top of the totals before it.
     The words of Source beyond Length are zero, so whole vectors can be read. Sums saturate. */ -}}
var<workgroup> shares: array<vec2<u32>, 256>;
var<workgroup> sixteenths: array<vec2<u32>, 16>;

fn plus(a: u32, b: u32) -> u32 { return a + min(b, ~a); }
fn plus2(a: vec2<u32>, b: vec2<u32>) -> vec2<u32> { return a + min(b, ~a); }

fn body(thread: u32) {
  let block = thread / 256u;
  let member = thread % 256u;
  let last = {{.Length}} / 4u;
  if block * 256u * {{len .Vectors}}u > last { return; }
  let first = thread * {{len .Vectors}}u;

  // x is this thread's total, and y its share of the totals of earlier blocks.
  var mine = vec2<u32>(0u);
{{- range .Vectors}}
  var words{{.}} = vec4<u32>(0u);
  if first + {{.}}u <= last { words{{.}} = {{$.Source}}[first + {{.}}u]; }
  mine.x = plus(plus(mine.x, plus(words{{.}}.x, words{{.}}.y)), plus(words{{.}}.z, words{{.}}.w));
{{- end}}
{{- if and .Target .Totals}}
  for (var earlier = member; earlier < block; earlier += 256u) { mine.y = plus(mine.y, {{.Totals}}[earlier]); }
{{- end}}
  shares[member] = mine;
  workgroupBarrier();
  if member < 16u {
    var total = vec2<u32>(0u);
    for (var i = member * 16u; i < member * 16u + 16u; i++) {
      let share = shares[i];
      shares[i] = total;
      total = plus2(total, share);
    }
    sixteenths[member] = total;
  }
  workgroupBarrier();
{{- if .Target}}
  var sum = shares[member].x;
  for (var i = 0u; i < 16u; i++) { sum = plus(plus(sum, sixteenths[i].y), select(0u, sixteenths[i].x, i < member / 16u)); }
{{- range .Vectors}}
  if first + {{.}}u <= last {
    let second = plus(sum, words{{.}}.x);
    let third = plus(second, words{{.}}.y);
    let fourth = plus(third, words{{.}}.z);
    {{$.Target}}[first + {{.}}u] = vec4<u32>(sum, second, third, fourth);
    sum = plus(fourth, words{{.}}.w);
{{- if $.Clears}}
    {{$.Source}}[first + {{.}}u] = vec4<u32>(0u);
{{- end}}
  }
{{- end}}
{{- else}}
  if member == 0u {
    var sum = 0u;
    for (var i = 0u; i < 16u; i++) { sum = plus(sum, sixteenths[i].x); }
    {{.Totals}}[block] = sum;
  }
{{- end}}
}
