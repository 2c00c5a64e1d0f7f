"""A package, so that the browser closes before other tests need the thread's event loop."""
