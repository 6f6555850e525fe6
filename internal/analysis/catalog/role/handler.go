package role

// Handler turns words into effects. The table names one of its methods for each role that acts by itself, so a
// handler that lacks one does not compile.
type Handler interface {
	// Unhandled gets a word whose role has neither a handler nor a reader. Its effect is undetermined.
	Unhandled(Binding)

	// Files
	Read(Binding)
	List(Binding)
	Entry(Binding)
	Write(Binding)
	Artifact(Binding)
	Edit(Binding)
	Delete(Binding)
	Mkdir(Binding)
	ReadTree(Binding)
	WriteTree(Binding)
	EditTree(Binding)
	DeleteTree(Binding)
	Mount(Binding)
	Stray(Binding)
	Unpack(Binding)
	Prefix(Binding)
	Patch(Binding)
	Data(Binding)

	// Searches
	Search(Binding)

	// Other commands
	Command(Binding)
	Arguments(Binding)
	Tool(Binding)
	Starter(Binding)
	Module(Binding)
	Script(Binding)
	Shell(Binding)
	Elsewhere(Binding)
	Each(Binding)
	Program(Binding)
	Env(Binding)
	Variable(Binding)
	PID(Binding)

	// Project code
	Source(Binding)
	Args(Binding)
	Rewrite(Binding)
	Pack(Binding)
	NpmPack(Binding)
	Task(Binding)
	MakeTask(Binding)
	JustTask(Binding)
	MiseTask(Binding)
	NpmTask(Binding)
	WorkspaceTask(Binding)
	TaskfileTask(Binding)
	DenoTask(Binding)
	ComposerTask(Binding)
	NxTask(Binding)
	PythonTask(Binding)
	PythonCommand(Binding)
	DryMakeTask(Binding)
	ScriptOrTask(Binding)
	Package(Binding)
	Chart(Binding)

	// Languages
	Inline(Binding)
	SQL(Binding)
	SQLFile(Binding)
	SQLVariable(Binding)
	Sed(Binding)
	Awk(Binding)
	Jq(Binding)
	Find(Binding)

	// The network
	Get(Binding)
	URL(Binding)
	Host(Binding)
	Database(Binding)
	Field(Binding)

	// Git
	Repository(Binding)
	Store(Binding)
	Remote(Binding)
	Push(Binding)
	Refspec(Binding)
	Refs(Binding)
	Pathspec(Binding)
	History(Binding)
	Checkout(Binding)
	Setting(Binding)
	Object(Binding)
	Head(Binding)
	Worktree(Binding)
	Lookup(Binding)
	RemoteURL(Binding)
	Address(Binding)
	Clone(Binding)
	ForgeFile(Binding)
	Forge(Binding)
}
