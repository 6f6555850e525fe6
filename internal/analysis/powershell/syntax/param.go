package syntax

import (
	"slices"
	"strings"
)

func (p *parser) paramBlock(script *Script) {
	for p.skipLines() == '[' && p.seesAttribute() {
		script.Attributes = append(script.Attributes, p.attribute())
	}
	if p.takeKeyword("param") {
		script.Params = p.params()
	} else if script.Attributes != nil {
		p.fail("an attribute is understood only before param")
	}
}

// params reads a list of parameters in parentheses. Even an empty list is not nil.
func (p *parser) params() []*Param {
	p.descend()
	defer p.ascend()
	params := []*Param{}
	names := map[string]bool{}
	p.expect("(")
	p.commaSeparated(func() {
		param := p.param()
		name := strings.ToLower(param.Variable.Name)
		if names[name] {
			p.fail("there are two parameters named " + name)
		}
		names[name] = true
		params = append(params, param)
	})
	return params
}

// commaSeparated reads items, if there are any, and the parenthesis that closes them.
func (p *parser) commaSeparated(item func()) {
	for more := p.skipLines() != ')'; more; more = p.take(",") {
		p.skipLines()
		item()
		p.skipLines()
	}
	p.expect(")")
}

func (p *parser) param() *Param {
	param := &Param{Span: Span{From: p.at}}
	for p.skipLines() == '[' {
		if p.seesAttribute() {
			param.Attributes = append(param.Attributes, p.attribute())
		} else {
			param.Types = append(param.Types, p.typeName())
		}
	}
	param.Variable = p.declared()
	param.To = p.at
	if len(param.Types) > 1 || slices.ContainsFunc(param.Types, isPseudoType) {
		p.fail("the type of this parameter is not understood")
	}
	if p.skipLines() == '=' {
		p.next()
		p.skipLines()
		param.Default = p.item()
		param.To = param.Default.Pos().To
	}
	return param
}

func (p *parser) seesAttribute() bool {
	ahead := *p
	ahead.next()
	ahead.run(isTypeChar)
	return ahead.peek() == '('
}

func (p *parser) attribute() *Attribute {
	from := p.at
	p.next()
	attribute := &Attribute{Name: p.run(isTypeChar)}
	properties, known := attributeProperties(attribute.Name)
	if !known {
		p.fail("the attribute " + attribute.Name + " is not understood")
	}
	p.next()
	p.commaSeparated(func() {
		if isLetter(p.peek()) {
			property := p.run(isLetter)
			at := slices.Index(properties, strings.ToLower(property))
			if at < 0 {
				p.fail("this property of an attribute is not understood")
			}
			properties = slices.Delete(properties, at, at+1)
			if p.skipSpace() != '=' {
				return
			}
			p.next()
			p.skipLines()
		}
		attribute.Args = append(attribute.Args, p.constant())
	})
	p.expect("]")
	attribute.Span = p.since(from)
	return attribute
}

// attributeProperties lists what may be set by name in an attribute that is known to run no code.
func attributeProperties(name string) (properties []string, known bool) {
	switch strings.ToLower(name) {
	case "cmdletbinding":
		return []string{"supportsshouldprocess", "confirmimpact", "defaultparametersetname", "positionalbinding"}, true
	case "parameter":
		return []string{
			"mandatory", "position", "helpmessage", "parametersetname", "valuefrompipeline",
			"valuefrompipelinebypropertyname", "valuefromremainingarguments",
		}, true
	case "allownull", "allowemptystring", "allowemptycollection", "validatecount", "validatelength",
		"validatenotnull", "validatenotnullorempty", "validatepattern", "validaterange", "validateset":
		return nil, true
	}
	return nil, false
}

// constant reads a string, a number, $true or $false.
func (p *parser) constant() Expr {
	value := p.item()
	switch value := value.(type) {
	case *String, *Number:
		return value
	case *Variable:
		isTruth := strings.EqualFold(value.Name, "true") || strings.EqualFold(value.Name, "false")
		if isTruth && value.Scope == "" {
			return value
		}
	}
	p.fail("only a constant is understood here")
	return nil
}
