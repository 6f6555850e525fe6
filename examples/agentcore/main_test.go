package main

import (
	"testing"

	"github.com/toolgate/toolgate/examples/internal/demotest"
)

func TestAgentObeysTheGate(t *testing.T) { demotest.Check(t, run) }
