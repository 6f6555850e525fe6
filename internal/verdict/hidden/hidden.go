// Package hidden gives a public type fields that this module can reach, and no other.
//
// The type embeds [Fields] under an unexported alias. That promotes one unexported method, which only [Of] can call.
package hidden

// Fields holds the hidden part of the struct that embeds it.
type Fields[T any] struct{ value T }

func (f *Fields[T]) fields() *T { return &f.value }

// Holder is a pointer to a struct that embeds Fields.
type Holder[T any] interface{ fields() *T }

// Of returns the hidden fields of a value.
func Of[T any](holder Holder[T]) *T { return holder.fields() }

// In is Of for the package that owns the type. Unlike Of, it does not move the value to the heap.
func In[T any](fields *Fields[T]) *T { return &fields.value }
