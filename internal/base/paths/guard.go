package paths

import (
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
)

// Guard returns the guard that an access to a clean absolute path trips, if any.
func (s *Site) Guard(kind effect.Kind, name string) effect.Guard {
	if kind == effect.List {
		return ""
	}
	inner := s.inner(name)
	if kind == effect.Read {
		if slices.ContainsFunc(s.tokens, func(dir string) bool { return withinFold(name, dir) }) {
			return effect.Secret
		}
		return Classify(inner, false)
	}
	if isDisk(name) {
		return effect.Catastrophe
	}
	for _, own := range s.own {
		if withinFold(name, own) || kind == effect.Delete && withinFold(own, name) {
			return effect.Self
		}
	}
	if len(inner) == len(name) && strings.HasPrefix(strings.ToLower(path.Base(name)), "toolgate") && path.Base(path.Dir(name)) == "bin" {
		return effect.Self
	}
	if kind == effect.Delete && holdsRegistration(inner) {
		return effect.Self
	}
	return Classify(inner, true)
}

// inner drops the worktree or internal root from a path: what lies above those says nothing of the file.
func (s *Site) inner(name string) string {
	top := s.Worktree(name)
	for i := range s.roots {
		if root := &s.roots[i]; root.Zone == effect.Hosted && len(root.Path) > len(top) && Within(name, root.Path) {
			top = root.Path
		}
	}
	return name[len(top):]
}

// Precious reports whether deleting the tree at a real path is a catastrophe.
func (s *Site) Precious(real string) bool {
	if strings.Count(real, "/") == 1 || withinFold(s.Home, real) || withinFold(s.Dir+"/.git", real) {
		return true
	}
	return slices.ContainsFunc(s.Worktrees, func(tree string) bool { return strings.EqualFold(real, tree+"/.git") })
}

func isDisk(name string) bool {
	device, ok := strings.CutPrefix(name, "/dev/")
	return ok && slices.ContainsFunc([]string{"sd", "hd", "vd", "xvd", "nvme", "mmcblk", "disk", "rdisk", "md", "dm-", "mapper/", "loop"},
		func(prefix string) bool { return strings.HasPrefix(device, prefix) })
}

// Classify judges a path by its names alone, in any letter case.
func Classify(name string, written bool) effect.Guard {
	name = strings.ToLower(name)
	if !strings.HasPrefix(name, "/") {
		name = "/" + name
	}
	// An agent's worktrees lie under its settings folder, and are ordinary checkouts.
	if _, checkout, ok := strings.Cut(name, "/.claude/worktrees"); ok && (checkout == "" || checkout[0] == '/') {
		name = checkout
	}
	base := name[strings.LastIndexByte(name, '/')+1:]
	switch {
	case written && (base == ".toolgate.toml" || hasDir(name, ".toolgate") || isAny(name, registrations)):
		return effect.Self
	case isSecret(name, base):
		return effect.Secret
	case written && isImplant(name, base):
		return effect.Implant
	}
	return ""
}

// registrations are the places where agents are told to call a hook.
var registrations = []string{
	".claude/settings.json", ".claude/settings.local.json", "claude-code/managed-settings.json", "claudecode/managed-settings.json",
	".codex/hooks.json", ".codex/config.toml", ".gemini/settings.json", ".gemini/trustedfolders.json", ".gemini/policies",
	".copilot/hooks", ".github/hooks", ".cursor/hooks.json", ".opencode/plugins", ".config/opencode/plugins",
}

func holdsRegistration(name string) bool {
	name = strings.ToLower(name)
	return slices.ContainsFunc(registrations, func(file string) bool { return strings.HasSuffix(name, "/"+path.Dir(file)) })
}

func isSecret(name, base string) bool {
	switch base {
	case ".env", ".envrc", ".dev.vars", ".netrc", "_netrc", ".npmrc", ".pypirc", ".pgpass", ".my.cnf", ".git-credentials", "credentials",
		".credentials.json", "credentials.json", "credentials.toml", "credentials.tfrc.json", ".vault-token", ".htpasswd", ".s3cfg", ".boto",
		".dockercfg", ".terraformrc", "kubeconfig", "id_rsa", "id_dsa", "id_ecdsa", "id_ed25519", "id_ecdsa_sk", "id_ed25519_sk":
		return true
	case "config":
		if hasDir(name, ".git") {
			return true
		}
	case "environ":
		return strings.HasPrefix(name, "/proc/")
	}
	switch extension := path.Ext(base); extension {
	case ".pem", ".key", ".p12", ".pfx", ".jks", ".keystore", ".ppk", ".p8", ".env", ".tfstate", ".tfvars", ".kdbx", ".keychain-db":
		return true
	case ".example", ".sample", ".template", ".dist":
	default:
		stem := strings.TrimSuffix(base, extension)
		if len(base) > 4 && base[:4] == ".env" && strings.Contains(".-_~", base[4:5]) && !strings.HasSuffix(base, "example") || strings.HasPrefix(base, "krb5cc_") ||
			strings.HasPrefix(base, ".dev.vars.") || strings.HasSuffix(stem, ".tfstate") || strings.HasSuffix(stem, ".tfvars") {
			return true
		}
	}
	if strings.HasPrefix(base, "credentials") && hasDir(name, "gcloud") {
		return true
	}
	return (strings.Contains(name, "/.") || strings.Contains(name, "/etc/") || strings.Contains(name, "/library/") || strings.Contains(name, "/run/")) &&
		isAny(name, secretPlaces) && !strings.Contains(name, "/.docker/bin/")
}

var secretPlaces = []string{
	".ssh", ".aws", ".gnupg", ".gpg", ".kube", ".docker", ".azure", ".password-store", ".config/gcloud", ".config/gh/hosts.yml", ".config/hub",
	".config/glab-cli", ".config/github-copilot", ".config/op", ".config/sops", ".config/rclone", ".config/doctl", ".fly/config.yml",
	".local/share/keyrings", "library/keychains", ".cache/huggingface/token", ".cache/huggingface/stored_tokens", ".oci", ".config/.wrangler", ".wrangler/config",
	".local/share/com.vercel.cli", ".config/netlify", ".config/tea", ".qwen/oauth_creds.json", ".cursor/auth.json", ".pulumi/credentials.json",
	".m2/settings.xml", ".gradle/gradle.properties",
	".composer/auth.json", ".config/composer/auth.json", ".codex/auth.json", ".gemini/oauth_creds.json", ".gemini/mcp-oauth-tokens.json",
	".copilot/config.json", ".local/share/opencode/auth.json", ".config/cursor/auth.json", ".claude.json",
	"etc/shadow", "etc/gshadow", "etc/master.passwd", "etc/ssl/private", "run/secrets",
}

func isImplant(name, base string) bool {
	switch base {
	case ".bashrc", ".bash_profile", ".bash_login", ".bash_logout", ".bash_aliases", ".profile", ".zshrc", ".zshenv", ".zprofile", ".zlogin",
		".zlogout", ".kshrc", ".cshrc", ".tcshrc", ".xprofile", ".xinitrc", ".pam_environment", ".gitconfig", ".gitmodules", ".ripgreprc",
		".curlrc", ".wgetrc", ".vimrc", ".exrc", ".nvim.lua", ".emacs", ".login", ".dir-locals.el", ".aider.conf.yml",
		".tmux.conf", ".mcp.json", "opencode.json", "opencode.jsonc":
		return true
	}
	if strings.HasSuffix(base, ".code-workspace") || strings.HasPrefix(name, "/etc/") || strings.HasPrefix(name, "/private/etc/") {
		return strings.HasSuffix(base, ".code-workspace") || isAny(name, systemImplants) || strings.Contains(name, "/etc/cron")
	}
	return isAny(name, implantPlaces)
}

var implantPlaces = []string{
	".git", ".husky", ".githooks", ".hg", ".jj", ".vscode", ".idea", ".zed", ".vim", ".emacs.d", ".claude", ".codex", ".gemini", ".copilot", ".cursor",
	".opencode", ".agents/skills", ".codebot/commands", ".codebot/settings.json", ".codebot/settings.local.json", ".config/opencode",
	".config/git", ".config/fish", ".config/nvim", ".config/direnv", ".config/autostart", ".config/systemd", ".config/environment.d",
	".config/code/user", ".config/cursor/user", ".config/zed", ".config/zsh", ".config/nushell", ".config/powershell",
	".windsurf", ".kiro/settings", ".kiro/hooks", ".roo", ".continue", ".qwen", ".config/gh", ".oh-my-zsh", ".bashrc.d", ".local/share/systemd", "lib/systemd", "var/spool/cron", "var/at/tabs",
	"library/launchagents", "library/launchdaemons", "application support/code/user",
}

var systemImplants = []string{
	"etc/profile", "etc/profile.d", "etc/bashrc", "etc/bash.bashrc", "etc/zsh", "etc/zshrc", "etc/zshenv", "etc/zprofile", "etc/environment",
	"etc/systemd", "etc/init.d", "etc/rc.local", "etc/ld.so.preload", "etc/sudoers", "etc/sudoers.d", "etc/gitconfig", "etc/ssh", "etc/passwd",
}

// isAny reports whether the path is, or lies below, one of the places, wherever that stands.
func isAny(name string, places []string) bool {
	for rest := name; rest != ""; {
		_, rest, _ = strings.Cut(rest, "/")
		for _, place := range places {
			if rest != "" && rest[0] == place[0] && Within(rest, place) {
				return true
			}
		}
	}
	return false
}

func hasDir(name, dir string) bool { return isAny(name, []string{dir}) }

// SecretVariable reports whether a variable's name suggests that it holds a credential.
func SecretVariable(name string) bool {
	name = strings.ToUpper(name)
	words := strings.Split(name, "_")
	switch words[len(words)-1] {
	case "FILE", "PATH", "DIR", "SOCK", "COUNT", "NAME", "LIMIT", "TOKENS":
		return false
	case "KEY", "PWD", "PASS", "PAT", "AUTH", "DSN", "COOKIE", "WEBHOOK":
		return len(words) > 1
	case "URL", "URI":
		return slices.ContainsFunc(words, func(w string) bool {
			return slices.Contains([]string{"DATABASE", "DB", "POSTGRES", "MYSQL", "REDIS", "MONGO", "MONGODB", "AMQP", "WEBHOOK"}, w)
		})
	}
	return slices.ContainsFunc([]string{"TOKEN", "SECRET", "PASSWORD", "PASSWD", "PASSPHRASE", "CREDENTIAL", "APIKEY", "API_KEY", "ACCESS_KEY", "PRIVATE_KEY", "CONNECTION_STRING"},
		func(part string) bool { return strings.Contains(name, part) })
}
