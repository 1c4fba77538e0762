package wgsl

import (
	"github.com/mote-sim/mote/shaders"
	"github.com/mote-sim/mote/sim/core"
)

const (
	// scanBlock is how many words a group scans, two vectors to a thread.
	scanBlock = groupSize * 8
	// smallScan is the most that one group scans alone, which saves a dispatch.
	smallScan = groupSize * 32
)

// scan is a prefix sum of up to most words. Size says how many there are, and sizes the dispatch.
type scan struct {
	name     string
	from, to *Buffer
	most     int
	clears   bool
	size     func(s *shader, threads int) (length string)
}

func (p *Plan) scan(schedule *core.Schedule, job scan) []*Command {
	job.from.reserve(job.most + 1)
	job.to.reserve(job.most + 1)
	blocks, perThread := job.most/scanBlock+1, scanBlock/groupSize/4
	if job.most < smallScan {
		blocks, perThread = 1, job.most/(groupSize*4)+1
	}
	p.totals.reserve(blocks)
	pass := func(name string, writes bool) *Command {
		s := p.shader(schedule, name)
		slots := shaders.Slots{
			"Length": job.size(s, blocks*groupSize), "Vectors": []int{0, 1, 2, 3, 4, 5, 6, 7}[:perThread], "Clears": job.clears,
			"Source": s.bind(job.from, vectors, writes && job.clears), "Target": "", "Totals": "",
		}
		s.command.Bytes = 4 * int64(job.most)
		if writes {
			slots["Target"] = s.bind(job.to, vectors, true)
			s.command.Bytes *= 2
		}
		if blocks > 1 {
			slots["Totals"] = s.bind(p.totals, words, !writes)
		}
		return s.finish(shaders.Fill("scan.wgsl", slots))
	}
	if blocks == 1 {
		return []*Command{pass(job.name, true)}
	}
	return []*Command{pass(job.name+", totals", false), pass(job.name, true)}
}

func (p *Plan) scanSystem(schedule *core.Schedule, pass *core.Scan) []*Command {
	return p.scan(schedule, scan{
		name: pass.Name, from: p.Tables[pass.From], to: p.Tables[pass.To], most: pass.System.Capacity, clears: pass.Clears,
		size: func(s *shader, threads int) string {
			s.coverSystem(pass.System, threads, scanSize)
			return s.extent(pass.System)
		},
	})
}
