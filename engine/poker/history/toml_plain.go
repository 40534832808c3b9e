package history

import "strings"

// plainTOML reads the TOML that programs write, several times faster than the
// full parser: bare keys, strings without escapes, plain numbers, and lists of
// these. It gives up on anything else.
type plainTOML struct {
	rest string
	doc  document
	// items backs every list of the document, until the next one is read.
	items []string
}

// mostPlainFields keeps the search for a repeated key short.
const mostPlainFields = 100

func (p *plainTOML) parse(text string) bool {
	p.rest, p.doc, p.items = text, document{fields: p.doc.fields[:0]}, p.items[:0]
	if p.skipBlank(); p.take('[') {
		if p.doc.name = p.word(); p.doc.name == "" || p.doc.name[0] == '_' || !p.take(']') || !p.endLine() {
			return false
		}
	}
	for p.skipBlank(); p.rest != ""; p.skipBlank() {
		next := field{key: p.word()}
		if p.skipSpaces(); next.key == "" || !p.take('=') || len(p.doc.fields) > mostPlainFields || p.doc.find(next.key) != nil {
			return false
		}
		var ok bool
		if p.skipSpaces(); p.take('[') {
			next.list, ok = p.list()
			next.isList = true
		} else {
			next.text, ok = p.scalar()
		}
		if !ok || !p.endLine() {
			return false
		}
		p.doc.fields = append(p.doc.fields, next)
	}
	return p.doc.find("variant") != nil
}

func (p *plainTOML) list() ([]string, bool) {
	first := len(p.items)
	for p.skipBlank(); !p.take(']'); p.skipBlank() {
		item, ok := p.scalar()
		if p.skipBlank(); !ok || len(p.items) > mostItems || !p.take(',') && !strings.HasPrefix(p.rest, "]") {
			return nil, false
		}
		p.items = append(p.items, item)
	}
	return p.items[first:len(p.items):len(p.items)], true
}

func (p *plainTOML) scalar() (string, bool) {
	if p.rest == "" {
		return "", false
	}
	if quote := p.rest[0]; quote == '\'' || quote == '"' {
		for rest, end := p.rest, 1; end < len(rest) && rest[end] >= ' ' && rest[end] != '\\'; end++ {
			if rest[end] == quote {
				p.rest = rest[end+1:]
				return rest[1:end], true
			}
		}
		return "", false
	}
	end := 0
	for end < len(p.rest) && (p.rest[end] >= '0' && p.rest[end] <= ':' || p.rest[end] == '.') {
		end++
	}
	if end == 0 {
		word := p.word()
		return word, word == "true" || word == "false" || word == "inf"
	}
	text := p.rest[:end]
	p.rest = p.rest[end:]
	return text, true
}

func (p *plainTOML) word() string {
	end := 0
	for end < len(p.rest) && isBare(p.rest[end]) {
		end++
	}
	word := p.rest[:end]
	p.rest = p.rest[end:]
	return word
}

func isBare(c byte) bool {
	return c >= 'a' && c <= 'z' || c == '_' || c >= '0' && c <= '9' || c >= 'A' && c <= 'Z' || c == '-'
}

func (p *plainTOML) take(c byte) bool {
	if p.rest == "" || p.rest[0] != c {
		return false
	}
	p.rest = p.rest[1:]
	return true
}

func (p *plainTOML) skipSpaces() {
	for p.rest != "" && (p.rest[0] == ' ' || p.rest[0] == '\t' || p.rest[0] == '\r') {
		p.rest = p.rest[1:]
	}
}

// endLine passes a comment and the line's end, if nothing else comes first.
func (p *plainTOML) endLine() bool {
	if p.skipSpaces(); p.take('#') {
		_, p.rest, _ = strings.Cut(p.rest, "\n")
		return true
	}
	return p.rest == "" || p.take('\n')
}

func (p *plainTOML) skipBlank() {
	for p.rest != "" && p.rest[0] <= '#' && p.endLine() {
		continue
	}
}
