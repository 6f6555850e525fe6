// Package e2e tests toolgate with the real agents, each against a scripted model.
//
// The tests run in a network namespace that has only loopback, and each agent gets an empty environment, a scratch home
// and a dummy key. TOOLGATE_E2E_AGENTS lists, as PATH does, the directories of the agents and of Node; without it the
// tests skip. .ci/setup.d/agents.sh installs them, and sets it.
package e2e
