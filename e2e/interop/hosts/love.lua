-- Runs the sample in frames of a set length, and finds in the pixels of each where it drew.
require("sample")

local update, draw, time = love.update, love.draw, 0

function love.errorhandler(message)
  io.stderr:write(message, "\n")
  os.exit(1)
end

function love.update()
  time = time + 0.25
  update(0.25)
end

function love.draw()
  local canvas = love.graphics.newCanvas()
  canvas:renderTo(draw)
  local pixels, count, sumX, sumY = canvas:newImageData(), 0, 0, 0
  for y = 0, pixels:getHeight() - 1 do
    for x = 0, pixels:getWidth() - 1 do
      if pixels:getPixel(x, y) > 0 then count, sumX, sumY = count + 1, sumX + x + 0.5, sumY + y + 0.5 end
    end
  end
  local frame = '{"time": %f, "drawn": [[%f, %f]], "window": [%d, %d]}'
  print(frame:format(time, sumX / count, sumY / count, pixels:getWidth(), pixels:getHeight()))
  if time >= 1 then love.event.quit() end
end
