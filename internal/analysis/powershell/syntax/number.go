package syntax

import "strings"

// seesNumber reports whether a number comes next, as against a word such as 7z.
func (p *parser) seesNumber(in mode) bool {
	mayStart := isDigit(p.peek()) || p.peek() == '.' && isDigit(p.second())
	if !mayStart || p.seesRedirect() {
		return false
	}
	ahead := *p
	wellFormed, inRange := ahead.scanNumber()
	r := ahead.peek()
	whole := endsWord(r) || in == expressionMode && strings.ContainsRune("!#%*+-./<=>]", r)
	if !wellFormed || !whole {
		return false
	}
	text := p.src[p.at:ahead.at]
	isNew := hasPrefixFold(text, "0b") || strings.ContainsAny(text, "nsuyNSUY")
	if isNew && in == expressionMode {
		p.fail("PowerShell 5.1 takes this number for a command")
	}
	if !inRange {
		p.fail("this number is not understood") // if it does not fit its type, it is a word
	}
	return true
}

func (p *parser) number() *Number {
	from := p.at
	p.scanNumber()
	return &Number{p.since(from), p.src[from:p.at]}
}

func (p *parser) signedNumber() *Number {
	from := p.at
	p.mustTake("-")
	if !p.seesNumber(expressionMode) {
		p.unexpected()
	}
	unsigned := p.number()
	if strings.ContainsAny(unsigned.Text, "xX") {
		p.fail("this number is not understood")
	}
	return &Number{p.since(from), p.src[from:p.at]}
}

// scanNumber moves past what PowerShell scans of a number. With inRange, its value surely fits its type.
func (p *parser) scanNumber() (wellFormed, inRange bool) {
	from := p.at
	wellFormed, isDecimal := p.scanDigits()
	digits := p.src[from:p.at]
	suffix, scaled := cutScale(strings.ToLower(p.run(isLetter)))
	small := isDecimal && !scaled && onlyDigits(digits)
	switch suffix {
	case "":
		if isDecimal {
			return wellFormed, !scaled || len(digits) <= 12
		}
		return wellFormed, !scaled && 2 < len(digits) && len(digits) <= 18
	case "y", "uy":
		return wellFormed, small && len(digits) <= 2
	case "s", "us":
		return wellFormed, small && len(digits) <= 4
	case "d", "l", "n", "u", "ul":
		return wellFormed, small && len(digits) <= 18
	}
	return false, false
}

// cutScale takes a multiplier such as kb off the letters that follow a number.
func cutScale(letters string) (suffix string, scaled bool) {
	for _, scale := range []string{"kb", "mb", "gb", "tb", "pb"} {
		if suffix, scaled = strings.CutSuffix(letters, scale); scaled {
			break
		}
	}
	return suffix, scaled
}

func onlyDigits(text string) bool { return strings.Trim(text, "0123456789") == "" }

func (p *parser) scanDigits() (wellFormed, isDecimal bool) {
	switch {
	case p.take("0x") || p.take("0X"):
		p.run(func(r rune) bool { return strings.ContainsRune("0123456789abcdefABCDEF", r) })
		return true, false
	case p.take("0b") || p.take("0B"):
		return p.run(func(r rune) bool { return r == '0' || r == '1' }) != "", false
	}
	p.run(isDigit)
	if !p.sees("..") && p.take(".") {
		p.run(isDigit)
	}
	if !p.seesAny("e", "E") {
		return true, true
	}
	p.next()
	if p.peek() == '+' || p.peek() == '-' {
		p.next()
	}
	return p.run(isDigit) != "", true
}
