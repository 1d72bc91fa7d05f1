//go:build js && wasm

package main

import (
	"strconv"
	"strings"
	"syscall/js"
)

// A kind is a value's built-in tag. It stands in for [js.Value.Type], which panics on a BigInt.
type kind string

const (
	kindArray      kind = "Array"
	kindBigInt     kind = "BigInt"
	kindError      kind = "Error"
	kindInt32Array kind = "Int32Array"
	kindBoolean    kind = "Boolean"
	kindNumber     kind = "Number"
	kindObject     kind = "Object"
	kindString     kind = "String"
)

// These are looked up once, since each name that crosses to JavaScript must be decoded, and every call asks dozens of times.
var (
	toObject   = js.Global().Get("Object")
	tagOf      = toObject.Get("call").Call("bind", toObject.Get("prototype").Get("toString"))
	reflectGet = js.Global().Get("Reflect").Get("get")
	keysOf     = toObject.Get("keys")
)

// names holds the properties' names, which are constants, as JavaScript strings.
var names = map[string]js.Value{}

func kindOf(v js.Value) kind {
	tag := tagOf.Invoke(v).String()
	k := kind(strings.TrimSuffix(strings.TrimPrefix(tag, "[object "), "]"))
	if (k == kindBigInt || k == kindBoolean || k == kindNumber || k == kindString) && isObject(v) {
		return "boxed " + k
	}
	return k
}

func isObject(v js.Value) bool {
	return toObject.Invoke(v).Equal(v)
}

// property is like v?.[name]. Unlike [js.Value.Get], it turns what a getter throws into a panic,
// which can be recovered from; an exception that unwinds Go's stack cannot.
func property(v js.Value, name string) js.Value {
	if v.IsUndefined() || !isObject(v) {
		return js.Undefined()
	}
	return fieldOf(v, name)
}

// fieldOf is property for what is known to be an object.
func fieldOf(object js.Value, name string) js.Value {
	if _, known := names[name]; !known {
		names[name] = js.ValueOf(name)
	}
	return reflectGet.Invoke(object, names[name])
}

func lengthOf(array js.Value) int { return fieldOf(array, "length").Int() }

func itemOf(array js.Value, i int) js.Value { return reflectGet.Invoke(array, i) }

func toString(v js.Value) string {
	return js.Global().Call("String", v).String()
}

// stringsOf reads an array of strings, and takes anything else for an empty one.
func stringsOf(v js.Value) []string {
	if kindOf(v) != kindArray {
		return nil
	}
	var items []string
	for i := range lengthOf(v) {
		items = append(items, toString(itemOf(v, i)))
	}
	return items
}

// describe spells a value for a message, so that 8, "8" and 8n can be told apart.
func describe(v js.Value) string {
	switch k := kindOf(v); {
	case k == kindString:
		return quote(v.String())
	case k == kindBigInt:
		return toString(v) + "n"
	case k == kindError:
		// The page sends one in place of a value that no message can carry.
		return toString(property(v, "message"))
	case isObject(v):
		return "[object " + string(k) + "]"
	default:
		return toString(v)
	}
}

func quote(text string) string {
	const longest = 40
	if letters := []rune(text); len(letters) > longest {
		text = string(letters[:longest]) + "…"
	}
	return strconv.Quote(text)
}

// bigInt goes through decimal, since a JavaScript number would round above 2^53.
func bigInt(number uint64) js.Value {
	return js.Global().Call("BigInt", strconv.FormatUint(number, 10))
}
