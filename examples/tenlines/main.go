// Command tenlines is a whole gate. It judges the shell command in its arguments, and asks at the terminal if it must.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/terminal"
)

func main() {
	engine, err := toolgate.New(toolgate.Config{Workspace: ".", Approver: terminal.New(os.Stdin, os.Stderr)})
	if err != nil {
		log.Fatal(err)
	}
	call := toolgate.ShellCall(strings.Join(os.Args[1:], " "))
	decision, _ := engine.Authorize(context.Background(), call) // an error comes as a denial, with its reason
	fmt.Printf("%s: %q\n", decision.Verdict, decision.Reason)
}
