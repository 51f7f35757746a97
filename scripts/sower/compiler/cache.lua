-- Builds C into shared objects and keeps them. A cached file is the library, then its whole key,
-- then a checksum; so a damaged file, or another game's, is never loaded.
local Process = require "sower.os.process"
local core = require "sower.core"
local files = require "sower.os.files"
local lists = require "sower.base.lists"
local system = require "sower.system"
local text = require "sower.base.text"

local cache = {}

local MAX_FILES, MAX_LIBRARY, MAX_SECONDS = 400, 64, 120
local PRIVATE = tonumber("700", 8)

-- An empty or relative entry would run a `cc`, or the `as` that it calls, from the current folder.
local function search_path()
  local folders = {}
  for folder in (os.getenv "PATH" or ""):gmatch "[^:]+" do
    folders[#folders + 1] = folder:match "^/.*"
  end
  return folders[1] and folders or { "/usr/bin", "/bin" }
end

local function find_program(name)
  if name:find "/" then return system.stat(name), name end
  for _, folder in ipairs(search_path()) do
    local info = system.stat(folder .. "/" .. name)
    if info and info.kind == "file" then return info, folder .. "/" .. name end
  end
end

local function processor()
  local file <close> = io.open "/proc/cpuinfo"
  local first = file and file:read(8192) or ""
  local features = first:match "\nflags%s*:([^\n]*)" or first:match "\nFeatures%s*:([^\n]*)"
  return features and (first:match "model name[^\n]*" or "") .. features
end

local toolchain

-- The compiler's command, and everything about it and about Sower that affects its output.
local function find_toolchain()
  if toolchain then return toolchain end
  local words, cpu = text.words(os.getenv "SOWER_CC" or os.getenv "CC" or ""), processor()
  for _, usual in ipairs { "cc", "gcc", "clang" } do
    words[1] = words[1] or find_program(usual) and usual or nil
  end
  local identity, command, is_gcc = { require "sower.base.version", cpu or "" }, {}, false
  -- Our flags go after a command such as `ccache gcc`, and before the user's own, which can undo them.
  while words[1] and not words[1]:find "^%-" do
    local program, path = find_program(words[1])
    is_gcc = (program and system.realpath(path) or ""):find "gcc[^/]*$" ~= nil
    identity[#identity + 1] = program and program.kind == "file" and program.size .. " " .. program.modified or nil
    command[#command + 1] = table.remove(words, 1)
  end
  local name, found = table.concat(command, " "), command[1] and find_program(command[1])
  -- Comparisons cost more in AVX-512's mask registers than in plain vectors.
  local target = cpu and (cpu:find "avx512f" and "-mno-avx512f " or "") .. "-march=native" or ""
  -- On x86, gcc would split `a and b` into two branches, and a game's branches are hard to guess.
  -- The processor also orders instructions better by itself.
  if is_gcc and cpu and cpu:find " sse2 " then target = "-mbranch-cost=5 -fno-schedule-insns2 " .. target end
  lists.append(lists.append(command, text.words("-std=c11 -O3 -fPIC -shared -w " .. target)), words)
  -- But no flag may change how floats round: Lua rounds after every operation.
  lists.append(command, text.words "-fno-fast-math -ffp-contract=off -fno-math-errno -fno-trapping-math")
  identity[#identity + 1] = table.concat(command, " ")
  for _, path in ipairs(core.assets()) do
    if path:find "^core/" or path:find "^scripts/sower/compiler/" then
      identity[#identity + 1] = core.hash(core.asset(path))
    end
  end
  toolchain = { name = name, words = found and command, identity = table.concat(identity, "\n") }
  return toolchain
end

-- Code is loaded from here, so nobody else may be able to write to it.
local function folder()
  local path = files.home "cache"
  local info = path and files.private_folder(path) and system.stat(path)
  return info and info.mine and info.mode & tonumber("022", 8) == 0 and path or nil
end

local function entry(key)
  key = find_toolchain().identity .. key
  local home = folder()
  return home and ("%s/%016x.so"):format(home, core.hash(key)), key
end

local loaded = {} -- the system never reloads a path, so each may stand for one key only

---@param key string
---@return string? path
function cache.find(key)
  local path, whole_key = entry(key)
  local bytes = path and files.read_bytes(path, MAX_LIBRARY)
  if not path or not bytes or #bytes < #whole_key + 8 or (loaded[path] or key) ~= key then return nil end
  if bytes:sub(-8 - #whole_key, -9) ~= whole_key or bytes:sub(-8) ~= string.pack("j", core.hash(bytes:sub(1, -9))) then
    return nil
  end
  loaded[path] = key
  return path
end

local function prune(home)
  local kept = {}
  for _, name in ipairs(system.list(home) or {}) do
    local path = home .. "/" .. name
    local info = system.stat(path)
    if info and name:find "^sower%-build%-" and info.modified < os.time() - 10 * MAX_SECONDS then
      files.remove_tree(path)
    end
    if info and name:find "^%x+%.so$" then kept[#kept + 1] = { path = path, modified = info.modified } end
  end
  table.sort(kept, function(a, b) return a.modified > b.modified end)
  for i = MAX_FILES + 1, #kept do
    os.remove(kept[i].path)
  end
end

-- A process must never build twice at one path, or it gets the first library again. Its processor
-- time tells builds apart, where a count would start again whenever this module is reloaded.
local function make_workspace()
  for _, base in ipairs { folder() or "", os.getenv "TMPDIR" or "", "/tmp" } do
    local path = ("%s/sower-build-%d-%d-%f"):format(base, system.pid(), os.time(), os.clock())
    if base ~= "" and system.mkdir(path, PRIVATE) then return path end
  end
end

local function run_compiler(workspace, source)
  local written, problem = files.write(workspace .. "/rules.c", source, true)
  for _, path in ipairs(core.assets()) do
    if written and path:find "^core/" then
      files.make_folder(files.folder_of(workspace .. path:sub(5)))
      written, problem = files.write(workspace .. path:sub(5), core.asset(path), true)
    end
  end
  if not written then return problem end
  local words = { table.unpack(toolchain.words) }
  lists.append(words, { "-I" .. workspace, "-o", workspace .. "/rules.so", workspace .. "/rules.c", "-lm" })
  local child = Process.spawn(words, { PATH = table.concat(search_path(), ":"), TMPDIR = workspace })
  local complaint, last
  for line in child:lines(system.now() + MAX_SECONDS) do
    complaint, last = complaint or line:find "error" and line, line
  end
  if child:stop() == 0 then return nil end
  return ("the C compiler, %s, failed: %s"):format(toolchain.name, complaint or last or "it gave no reason")
end

local function load_and_keep(workspace, key, use)
  local ok, problem = use(workspace .. "/rules.so")
  if not ok then
    local advice = "If it is mounted noexec, set XDG_CACHE_HOME to another folder."
    return ("compiled code cannot be loaded from %s (%s). %s"):format(files.folder_of(workspace), problem, advice)
  end
  local path, whole_key = entry(key)
  local library = path and files.read_bytes(workspace .. "/rules.so", MAX_LIBRARY)
  if path and library then
    files.write(path, library .. whole_key .. string.pack("j", core.hash(library .. whole_key)), true)
    prune(files.folder_of(path))
  end
end

---Compiles `source`, hands the library to `use`, and caches it if there is anywhere to.
---@param key string
---@param source string
---@param use fun(path: string): boolean?, string?
---@return string? failure
function cache.build(key, source, use)
  if not find_toolchain().words then
    return "no C compiler was found" .. toolchain.name:gsub("^.+", " by the name `%0`")
  end
  local workspace = make_workspace()
  if not workspace then return "there is no folder to compile in" end
  Process.leftovers[workspace] = true
  local failure = run_compiler(workspace, source) or load_and_keep(workspace, key, use)
  files.remove_tree(workspace)
  Process.leftovers[workspace] = nil
  -- Without the workspace's name, one fault reads the same in every build.
  return failure and text.line((failure:gsub(workspace:gsub("%p", "%%%0") .. "/", "")))
end

return cache
