package lang

import "testing"

func TestSQLSeesWhatAnyDatabaseWould(t *testing.T) {
	const nothing, destroys, runs = "nothing", "destroys", "runs"
	tests := []struct{ text, want string }{
		{`select 'it\'s'; drop table t`, destroys},
		{`select "a\"b"; drop table t`, destroys},
		{`select 1\G drop table t`, destroys},
		{`delete from t\G select 1 where a = 1`, destroys},
		{"select 1; # it's\ndrop table t", destroys},
		{"delete from t # where id = 1", destroys},
		{"select 1--1; drop table t", destroys},
		{"select `a--b` from t; drop table t", destroys},
		{"/*M! drop table t */", destroys},
		{"select 2/* a */*3; drop table t", destroys},
		{`select $$it's$$; drop table t`, destroys},
		{`select $a$it's $$ $a$; drop table t`, destroys},
		{`do $$ begin drop table t; end $$`, destroys},
		{`select E'it\'s', '\'; drop table t`, destroys},
		{"/* /* */ it's */ drop table t", destroys},
		{"-- a\rdrop table t", destroys},
		{`\x \\ drop table t;`, destroys},
		{"select 1 as [it's]; drop table t", destroys},
		{"select t\n.tables from t; drop table t", destroys},

		{"/*! it's */ drop table t", destroys},
		{"delete from t /*! where a = 1 */", destroys},
		{"/*!50000drop table t*/", destroys},
		{"do $$ begin truncate t; end $$", destroys},
		{"do $$ begin update t set a = 0; end $$", destroys},
		{"with x as (select 1) update t set a = 0", destroys},
		{"explain analyze update t set a = 0", destroys},
		{"select $é$it's$é$; drop table t", destroys},
		{"select 1 as a$$b$, $x$'$x$; drop table t", destroys},
		{`select E'a''b\'c', '\'; drop table t`, destroys},
		{`select 1 \; truncate t;`, destroys},
		{"copy t from stdin;\nit's\n\\.\ndrop table t;", destroys},
		{"create function f() returns void as 'drop table t' language sql", destroys},
		{"select $a(');drop table t", destroys},
		{"select 1\ngo\nupdate t set a = 0;", destroys},
		{"use shop\ntruncate t", destroys},
		{"delimiter //\nselect 1//\ntruncate t//", destroys},
		{"delete t from t", destroys},
		{"set nocount on delete from t", destroys},
		{"create or replace table t(a int)", destroys},
		{`prepare s from "drop table t"; execute s`, destroys},
		{"set @s = concat('dr', 'op table t'); prepare s from @s; execute s", destroys},
		{"declare @s nvarchar(99) = 'drop table t'; exec(@s)", destroys},
		{"set @a = 'dr'; set @b = 'op table t'; exec(@a + @b)", destroys},
		{"select 'x'; set @s = 'truncate t'; exec sp_executesql @s", destroys},
		{`select 'select 1' as x \gset`, runs},
		{`\o |rm -r src`, runs},
		{`select 1 \g |rm -r src`, runs},
		{`\copy t to program 'rm -r src'`, runs},
		{`select 'dr' || 'op table t' \gexec`, runs},
		{".once |rm -r src\nselect 1", runs},
		{"select edit('x', 'rm -r src')", runs},
		{"use shop\nsystem rm -r src", runs},
		{"pager rm -r src\nselect 1", runs},
		{`\dt \! rm -r src`, runs},
		{"\\dt `rm -r src`", runs},
		{`select 'it\'s'; \! rm -r src`, runs},
		{`select "load_extension"('x')`, runs},

		{`select * from t\G`, nothing},
		{"use shop; select truncate(price, 2) from t for update", nothing},
		{"grant update, truncate on t to app; revoke delete on t from app", nothing},
		{"insert into t values (1) on conflict (id) do update set a = 1", nothing},
		{"create table t (a int references u on update cascade on delete set null)", nothing},
		{"create trigger x after update or delete on t for each row execute function f()", nothing},
		{"with x as (select 1) update t set a = 0 where id = 3", nothing},
		{".separator |\nselect a || b from t", nothing},
		{`select 'drop table t', "drop table t"`, nothing},
		{"--drop table t\nselect 1 -- drop table t", nothing},
		{"/* drop table t */ select 1", nothing},
		{"delete from `t` where `id` = 3", nothing},
		{"delete from [t] where [id] = 3", nothing},
		{"delete from t where id = $1 and a = $2", nothing},
		{"delete from t where data #>> '{a}' = 'b'", nothing},
		{`update t set a = 'it''s' where b ~ '\d+'`, nothing},
		{`do $$ begin delete from t where id = 1; end $$`, nothing},
		{".mode csv\n.tables\n\\dt+ t", nothing},
	}
	for _, test := range tests {
		got := nothing
		switch found := SQL(test.text); {
		case found.Runs:
			got = runs
		case found.Destroys != "":
			got = destroys
		case found.Unclear != "":
			got = found.Unclear
		}
		if got != test.want {
			t.Errorf("%q: got %s, want %s", test.text, got, test.want)
		}
	}
}
