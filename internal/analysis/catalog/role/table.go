package role

// The roles. docs/catalog.md gives their meanings.
const (
	None Role = iota // no role at all

	Value
	Dir
	Base

	Options

	Read
	List
	Entry
	Write
	Artifact
	Edit
	Delete
	Mkdir
	ReadTree
	WriteTree
	EditTree
	DeleteTree
	Mount
	Stray
	Unpack
	Prefix
	Patch
	Data
	Suffix

	Copy
	CopyTree
	Move
	Link
	Symlink
	To
	ToDir
	ToExact

	Search
	Pattern
	Include
	Exclude
	ExcludeDir
	Glob
	Type
	Ending
	TarExclude
	RsyncExclude

	Command
	Tool
	Starter
	Module
	Script
	Joined
	Arguments
	Shell
	Elsewhere
	Each
	Program
	Placeholder
	Env
	Variable
	PID

	Source
	Arg
	Args
	Rewrite
	Pack
	NpmPack
	Task
	MakeTask
	JustTask
	MiseTask
	NpmTask
	WorkspaceTask
	TaskfileTask
	DenoTask
	ComposerTask
	NxTask
	PythonTask
	PythonCommand
	DryMakeTask
	ScriptOrTask
	Package
	Chart

	Python
	JavaScript
	Perl
	Ruby
	PHP
	SQL
	SQLFile
	SQLVariable
	Sed
	Awk
	Jq
	Find

	Get
	URL
	Host
	Port
	Database
	Field
	Repo
	Item
	Endpoint

	Repository
	Store
	Remote
	Push
	Refspec
	Refs
	Pathspec
	History
	Checkout
	Setting
	Revision
	Object
	Among
	Count
	Head
	Stage
	Reset
	Worktree
	Lookup
	RemoteURL
	Address
	Clone
	ForgeFile
	Forge

	count
)

// table says all that there is to say of each role. Every row needs a handler, or else a reader.
var table = [count]row{
	// Plain data, and directories
	Value: {name: "value", readBy: nobody},
	Dir:   {name: "dir", readBy: theStart},
	Base:  {name: "base", readBy: theParser},

	// Flags within a flag
	Options: {name: "options", readBy: theParser},

	// Files
	Read:       {name: "read", handle: Handler.Read},
	List:       {name: "list", handle: Handler.List},
	Entry:      {name: "entry", handle: Handler.Entry},
	Write:      {name: "write", handle: Handler.Write},
	Artifact:   {name: "artifact", handle: Handler.Artifact},
	Edit:       {name: "edit", handle: Handler.Edit},
	Delete:     {name: "delete", handle: Handler.Delete},
	Mkdir:      {name: "mkdir", handle: Handler.Mkdir},
	ReadTree:   {name: "read-tree", handle: Handler.ReadTree},
	WriteTree:  {name: "write-tree", handle: Handler.WriteTree},
	EditTree:   {name: "edit-tree", handle: Handler.EditTree},
	DeleteTree: {name: "delete-tree", handle: Handler.DeleteTree},
	Mount:      {name: "mount", handle: Handler.Mount},
	Stray:      {name: "stray", handle: Handler.Stray},
	Unpack:     {name: "unpack", handle: Handler.Unpack},
	Prefix:     {name: "prefix", handle: Handler.Prefix},
	Patch:      {name: "patch", handle: Handler.Patch},
	Data:       {name: "data", handle: Handler.Data},
	Suffix:     {name: "suffix", readBy: theEdit},

	// Copies, moves and links
	Copy:     {name: "copy", readBy: theTransfer},
	CopyTree: {name: "copy-tree", readBy: theTransfer},
	Move:     {name: "move", readBy: theTransfer},
	Link:     {name: "link", readBy: theTransfer},
	Symlink:  {name: "symlink", readBy: theTransfer},
	To:       {name: "to", readBy: theTransfer},
	ToDir:    {name: "to-dir", readBy: theTransfer},
	ToExact:  {name: "to-exact", readBy: theTransfer},

	// Searches
	Search:     {name: "search", handle: Handler.Search},
	Pattern:    {name: "pattern", readBy: theSearch},
	Include:    {name: "include", readBy: theSearch},
	Exclude:    {name: "exclude", readBy: theSearch},
	ExcludeDir: {name: "exclude-dir", readBy: theSearch},
	Glob:       {name: "glob", readBy: theSearch},
	Type:       {name: "type", readBy: theSearch},
	Ending:     {name: "ending", readBy: theSearch},

	// What is left out of an archive or a copy
	TarExclude:   {name: "tar-exclude", readBy: theSearch},
	RsyncExclude: {name: "rsync-exclude", readBy: theSearch},

	// Other commands
	Command:     {name: "command", traits: takesRest | namesJob, handle: Handler.Command},
	Arguments:   {name: "arguments", traits: takesRest | namesJob, handle: Handler.Arguments},
	Tool:        {name: "tool", traits: takesRest | namesJob, handle: Handler.Tool},
	Starter:     {name: "starter", traits: takesRest | namesJob, handle: Handler.Starter},
	Module:      {name: "module", traits: takesRest | namesJob, handle: Handler.Module},
	Script:      {name: "script", traits: isInline, handle: Handler.Script},
	Joined:      {name: "joined", traits: takesRest | isInline, handle: Handler.Script},
	Shell:       {name: "shell", traits: takesRest | isInline, handle: Handler.Shell},
	Elsewhere:   {name: "elsewhere", traits: takesRest | isInline, handle: Handler.Elsewhere},
	Each:        {name: "each", traits: takesRest, handle: Handler.Each},
	Program:     {name: "program", handle: Handler.Program},
	Placeholder: {name: "placeholder", readBy: theCommand},
	Env:         {name: "env", handle: Handler.Env},
	Variable:    {name: "variable", handle: Handler.Variable},
	PID:         {name: "pid", handle: Handler.PID},

	// Project code
	Source:        {name: "source", traits: namesJob, handle: Handler.Source},
	Arg:           {name: "arg", handle: Handler.Args},
	Args:          {name: "args", traits: takesRest, handle: Handler.Args},
	Rewrite:       {name: "rewrite", handle: Handler.Rewrite},
	Pack:          {name: "pack", handle: Handler.Pack},
	NpmPack:       {name: "npm-pack", handle: Handler.NpmPack},
	Task:          {name: "task", traits: namesJob | isOpaque, handle: Handler.Task},
	MakeTask:      {name: "make-task", traits: namesJob | isOpaque, handle: Handler.MakeTask},
	JustTask:      {name: "just-task", traits: namesJob | isOpaque, handle: Handler.JustTask},
	MiseTask:      {name: "mise-task", traits: namesJob, handle: Handler.MiseTask},
	NpmTask:       {name: "npm-task", traits: takesRest | namesJob, handle: Handler.NpmTask},
	WorkspaceTask: {name: "workspace-task", traits: takesRest | namesJob, handle: Handler.WorkspaceTask},
	TaskfileTask:  {name: "taskfile-task", traits: namesJob | isOpaque, handle: Handler.TaskfileTask},
	DenoTask:      {name: "deno-task", traits: namesJob | isOpaque, handle: Handler.DenoTask},
	ComposerTask:  {name: "composer-task", traits: namesJob | isOpaque, handle: Handler.ComposerTask},
	NxTask:        {name: "nx-task", traits: namesJob | isOpaque, handle: Handler.NxTask},
	PythonTask:    {name: "python-task", traits: namesJob | isOpaque, handle: Handler.PythonTask},
	PythonCommand: {name: "python-command", traits: takesRest | namesJob, handle: Handler.PythonCommand},
	DryMakeTask:   {name: "dry-make-task", handle: Handler.DryMakeTask},
	ScriptOrTask:  {name: "script-or-task", traits: isInline, handle: Handler.ScriptOrTask},
	Package:       {name: "package", handle: Handler.Package},
	Chart:         {name: "chart", handle: Handler.Chart},

	// Languages
	Python:      {name: "python", traits: isInline, handle: Handler.Inline},
	JavaScript:  {name: "javascript", traits: isInline, handle: Handler.Inline},
	Perl:        {name: "perl", traits: isInline, handle: Handler.Inline},
	Ruby:        {name: "ruby", traits: isInline, handle: Handler.Inline},
	PHP:         {name: "php", traits: isInline, handle: Handler.Inline},
	SQL:         {name: "sql", traits: isInline, handle: Handler.SQL},
	SQLFile:     {name: "sql-file", handle: Handler.SQLFile},
	SQLVariable: {name: "sql-variable", handle: Handler.SQLVariable},
	Sed:         {name: "sed", handle: Handler.Sed},
	Awk:         {name: "awk", handle: Handler.Awk},
	Jq:          {name: "jq", handle: Handler.Jq},
	Find:        {name: "find", traits: takesRest, handle: Handler.Find},

	// The network
	Get:      {name: "get", handle: Handler.Get},
	URL:      {name: "url", handle: Handler.URL},
	Host:     {name: "host", handle: Handler.Host},
	Port:     {name: "port", readBy: theDial},
	Database: {name: "database", handle: Handler.Database},
	Field:    {name: "field", handle: Handler.Field},
	Repo:     {name: "repo", readBy: theForge},
	Item:     {name: "item", readBy: theForge},
	Endpoint: {name: "endpoint", readBy: theForge},

	// Git
	Repository: {name: "repository", handle: Handler.Repository},
	Store:      {name: "store", handle: Handler.Store},
	Remote:     {name: "remote", handle: Handler.Remote},
	Push:       {name: "push", handle: Handler.Push},
	Refspec:    {name: "refspec", handle: Handler.Refspec},
	Refs:       {name: "refs", handle: Handler.Refs},
	Pathspec:   {name: "pathspec", handle: Handler.Pathspec},
	History:    {name: "history", handle: Handler.History},
	Checkout:   {name: "checkout", handle: Handler.Checkout},
	Setting:    {name: "setting", handle: Handler.Setting},
	Revision:   {name: "revision", readBy: theCheckout},
	Object:     {name: "object", handle: Handler.Object},
	Among:      {name: "among", readBy: theCheckout},
	Count:      {name: "count", readBy: theCheckout},
	Head:       {name: "head", handle: Handler.Head},
	Stage:      {name: "stage", readBy: theCheckout},
	Reset:      {name: "reset", readBy: theCheckout},
	Worktree:   {name: "worktree", handle: Handler.Worktree},
	Lookup:     {name: "lookup", handle: Handler.Lookup},
	RemoteURL:  {name: "remote-url", handle: Handler.RemoteURL},
	Address:    {name: "address", handle: Handler.Address},
	Clone:      {name: "clone", handle: Handler.Clone},
	Forge:      {name: "forge", handle: Handler.Forge},
	ForgeFile:  {name: "forge-file", handle: Handler.ForgeFile},
}
