-- Writes the man page, or completion for a shell, from the command line's own definition:
--   sower run describe.lua man|bash|zsh
local parser = require("sower.faces.cli").parser()
local lists = require "sower.base.lists"

local function roff(s) return (s:gsub("\\", "\\e"):gsub("%-", "\\-"):gsub("`", ""):gsub("^[.']", "\\&%0")) end

local function man()
  local lines = {
    ('.TH SOWER 6 "" "Sower %s" Games'):format(require("sower").version),
    ".SH NAME",
    "sower \\- play and study sowing (mancala) games",
    ".SH SYNOPSIS",
    ".B sower",
    "[\\fICOMMAND\\fR] [\\fIGAME\\fR] [\\fIOPTION\\fR...]",
    ".SH DESCRIPTION",
    "Sower plays sowing games whose rules and bots are Lua scripts.",
    "A game is a name or a .lua file, then options: uthi:holes=6,series=off.",
    "At the prompt, type help.",
    ".SH COMMANDS",
  }
  local function item(name, about) lists.append(lines, { ".TP", ".B " .. roff(name), roff(about or "") }) end
  for _, command in ipairs(parser._commands) do
    lines[#lines + 1] = (".SS %s\n%s"):format(command._name, roff(command._description))
    for _, argument in ipairs(command._arguments) do
      item(argument._name:upper(), argument._description)
    end
    for _, option in ipairs(command._options) do
      if option._name ~= "-h" then
        item(option._name .. (option._argname and " " .. option._argname or ""), option._description)
      end
    end
  end
  lines[#lines + 1] = ".SH ENVIRONMENT"
  item("SOWER_PATH", "Folders, separated by colons, whose rules/ and bots/ are searched by name.")
  item("SOWER_NATIVE", "If off, all rules stay in the interpreter.")
  item("SOWER_CC", "The C compiler for rules; by default CC, or cc.")
  item("NO_COLOR", "Turns colour off.")
  lines[#lines + 1] =
    ".SH EXIT STATUS\n0 for success, 1 for a failure or a finding, 2 for wrong usage, 130 after Ctrl\\-C."
  return table.concat(lines, "\n") .. "\n"
end

local function cases(indent)
  local lines, names = {}, {}
  for i, command in ipairs(parser._commands) do
    local flags = {}
    for j, option in ipairs(command._options) do
      flags[j] = option._aliases[#option._aliases]
    end
    names[i] = command._name
    table.insert(
      lines,
      1,
      ('%s%s) choices="%s" ;;'):format(indent, i == 1 and "*" or command._name, table.concat(flags, " "))
    )
  end
  return table.concat(lines, "\n"), table.concat(names, " ")
end

local SHELLS = {}
SHELLS.bash = [=[
_sower() {
  local word=${COMP_WORDS[COMP_CWORD]} choices
  case ${COMP_WORDS[1]} in
@CASES
  esac
  if [[ $word != -* ]]; then
    choices="$(sower list 2>/dev/null | grep -o '^[[:alnum:]_-]*') @BOTS"
    ((COMP_CWORD == 1)) && choices="@COMMANDS $choices"
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _sower sower
]=]
SHELLS.zsh = [=[
#compdef sower
local command=$words[2] word=$words[CURRENT] first=$((CURRENT == 2)) choices
case $command in
@CASES
esac
if [[ $word != -* ]]; then
  choices="$(sower list 2>/dev/null | grep -o '^[[:alnum:]_-]*') @BOTS"
  ((first)) && choices="@COMMANDS $choices"
  _files
fi
compadd -- ${=choices}
]=]

local arms, commands = cases "    "
local fields = {
  CASES = arms,
  COMMANDS = commands,
  BOTS = "human " .. table.concat(require("sower.game.catalogue").names "bots", " "),
}
io.write(arg[1] == "man" and man() or (SHELLS[arg[1]]:gsub("@(%u+)", fields)))
