-- Where each hole, store and reserve of a board lies in a picture of it. The unit is the distance from
-- one hole to the next, y grows downwards, and South sits at the bottom.
local holes = require "sower.game.holes"
local lists = require "sower.base.lists"

---@class sower.Place
---@field kind "hole"|"store"|"reserve"
---@field name string as events name it: "c1", "south store" or "south reserve"
---@field x number of its centre
---@field y number
---@field w number
---@field h number
---@field seat? string its owner
---@field label? string a name of its own
---@field big? boolean

---@class sower.Places
---@field width number
---@field height number
---@field [integer] sower.Place

local BIG, RING_STEP, HALF_GAP = 1.3, 1.15, 0.25

local function pit_at(plan, pit, x, y, size)
  local place = { kind = "hole", x = x, y = y, w = size, h = size, big = size > 1 or nil }
  if pit > #plan.holes then
    place.kind, place.seat, place.name =
      "store", plan.seats[pit - #plan.holes], holes.off_board(plan)[pit - #plan.holes]
  else
    place.name, place.seat = plan.holes[pit].name, plan.seats[plan.owners[pit]]
    place.label = plan.labels[place.name]
  end
  return place
end

-- South's track, counterclockwise, with the middle of South's holes at the bottom.
local function on_ring(plan, is_big)
  local along, length, south = {}, 0, {}
  for i, pit in ipairs(plan.south) do
    local size = (is_big[pit] or pit > #plan.holes) and BIG or 1
    along[i], length = { pit = pit, at = length + size / 2, size = size }, length + size
    south[#south + 1] = plan.owners[pit] == 1 and along[i].at or nil
  end
  local radius = math.max(1, length * RING_STEP / (2 * math.pi))
  local bottom = south[1] and (south[1] + south[#south]) / 2 or along[1].at
  return lists.map(along, function(each)
    local angle = 2 * math.pi * (each.at - bottom) / length
    return pit_at(plan, each.pit, radius * math.sin(angle), radius * math.cos(angle), each.size)
  end)
end

-- A big hole widens its column, and spreads over the missing holes above and below it.
local function on_grid(plan, is_big)
  local places, is_missing, left = {}, lists.set(plan.missing), 0
  local has_halves = plan.players == 2 and plan.rows > 2 and plan.rows % 2 == 0
  local function y_of(hole)
    local row = (hole - 1) // plan.columns + 1
    return -row - (has_halves and 2 * row > plan.rows and HALF_GAP or 0)
  end
  for column = 1, plan.columns do
    local width = 1
    for hole = column, #plan.holes, plan.columns do
      width = is_big[hole] and BIG or width
    end
    for hole = column, #plan.holes, plan.columns do
      local low, high = hole, hole
      while is_big[hole] and is_missing[low - plan.columns] do
        low = low - plan.columns
      end
      while is_big[hole] and is_missing[high + plan.columns] do
        high = high + plan.columns
      end
      local place = pit_at(plan, hole, left + width / 2, (y_of(low) + y_of(high)) / 2, is_big[hole] and BIG or 1)
      place.h = y_of(low) - y_of(high) + 1
      places[#places + 1] = not is_missing[hole] and place or nil
    end
    left = left + width
  end
  return places
end

local function bounds(places)
  local box = { left = math.huge, top = math.huge, right = -math.huge, bottom = -math.huge }
  for _, place in ipairs(places) do
    box.left, box.right = math.min(box.left, place.x - place.w / 2), math.max(box.right, place.x + place.w / 2)
    box.top, box.bottom = math.min(box.top, place.y - place.h / 2), math.max(box.bottom, place.y + place.h / 2)
  end
  return box
end

local function add(places, kind, seat, x, y, w, h)
  places[#places + 1] = { kind = kind, name = seat .. " " .. kind, seat = seat, x = x, y = y, w = w, h = h }
end

local function add_row(places, kind, seats)
  local box = bounds(places)
  local step = math.max(BIG, (box.right - box.left) / #seats)
  for i, seat in ipairs(seats) do
    local x = (box.left + box.right) / 2 + (i - (#seats + 1) / 2) * step
    add(places, kind, seat, x, box.bottom + 0.5 + HALF_GAP, math.min(2, step), 1)
  end
end

-- Two players have their stores at the ends, and their reserves in front of them, or at the ends if
-- there are no stores. More players have rows of them.
local function add_pits(places, plan, kind, ends_are_taken)
  local box, seats, placed = bounds(places), {}, {}
  for _, place in ipairs(places) do
    placed[place.name] = true
  end
  for i = 1, plan.players do
    seats[#seats + 1] = not placed[plan.seats[i] .. " " .. kind] and plan.seats[i] or nil
  end
  if plan.players > 2 then return seats[1] and add_row(places, kind, seats) end
  for _, seat in ipairs(seats) do
    local is_south, x, y = seat == "south", (box.left + box.right) / 2, (box.top + box.bottom) / 2
    if ends_are_taken then
      add(places, kind, seat, x, is_south and box.bottom + 0.5 + HALF_GAP or box.top - 0.5 - HALF_GAP, 2, 1)
    else
      local is_right = is_south ~= (plan.sow_stores and plan.way == -1)
      local height = math.min(plan.ring and 2 or math.huge, box.bottom - box.top)
      add(places, kind, seat, is_right and box.right + BIG / 2 or box.left - BIG / 2, y, BIG, height)
    end
  end
end

---@param plan sower.Plan
---@param without_stores? boolean for a game that keeps no score
---@return sower.Places
return function(plan, without_stores)
  local places = (plan.ring and on_ring or on_grid)(plan, lists.set(plan.big))
  if not without_stores then add_pits(places, plan, "store") end
  if plan.reserves then add_pits(places, plan, "reserve", not without_stores) end
  local box = bounds(places)
  for _, place in ipairs(places) do
    place.x, place.y = place.x - box.left, place.y - box.top
  end
  ---@cast places sower.Places
  places.width, places.height = box.right - box.left, box.bottom - box.top
  return places
end
