package main

import (
	"cmp"
	"crypto/rand"
	"os"
	"path/filepath"
	"time"
)

// renamePatience outlasts a virus scanner, an indexer or a backup. On Windows and on its shares,
// a file that one of them has open cannot be replaced.
const renamePatience = 5 * time.Second

// replaceFile writes a new file beside the old one, and renames it once it is on the disk.
// Whatever stops it, the name holds all of the old text or all of the new.
func replaceFile(name, text string) error {
	name = followLinks(name)
	mode := os.FileMode(0o666)
	if info, err := os.Stat(name); err == nil {
		mode = info.Mode().Perm()
	}
	// Hidden, so that one left by a kill does not match the pattern that merge is given.
	folder := filepath.Dir(name)
	temporary := filepath.Join(folder, ".nqueens-"+rand.Text()+".tmp")
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	defer os.Remove(temporary)
	_, err = file.WriteString(text)
	if err = cmp.Or(err, file.Sync(), file.Close()); err == nil {
		err = retry(renamePatience, func() error { return os.Rename(temporary, name) })
	}
	// This makes the rename outlast a power cut, on the systems that can sync a folder.
	if opened, failure := os.Open(folder); failure == nil {
		_, _ = opened.Sync(), opened.Close()
	}
	return err
}

// retry repeats a step, at growing intervals, until it works or it has waited for so long in all.
func retry(patience time.Duration, step func() error) error {
	const firstWait, longestWait = time.Millisecond, 250 * time.Millisecond
	err := step()
	for wait := firstWait; err != nil && patience > 0; wait = min(2*wait, longestWait) {
		time.Sleep(wait)
		patience -= wait
		err = step()
	}
	return err
}

// mostLinks ends a circle of links, at the number that Linux follows.
const mostLinks = 40

// followLinks returns the file that a name leads to, which need not exist yet.
func followLinks(name string) string {
	for range mostLinks {
		// Unlike Dir and Join, Split leaves a ".." for EvalSymlinks, which knows where it leads after a link.
		folder, file := filepath.Split(name)
		if resolved, err := filepath.EvalSymlinks(folder); err == nil {
			name = filepath.Join(resolved, file)
		}
		target, err := os.Readlink(name)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			target = filepath.Dir(name) + string(filepath.Separator) + target
		}
		name = target
	}
	return name
}
