// Each export is a task for `Jobs.quick`: it takes one plain value, gives one, and needs about a second at most.
export {};
