-- The sentences that the games of families.two-turning-holes share.
return {
  SOW_AGAIN = "Put the captured seeds into the hole where the capturing lap began, and sow that hole.",
  GO_BACK = [[You have two turning holes: the leftmost of your outer row, and the second from the left of your inner
    row. A lap from either may go clockwise (a1-), but only if it then captures. In the course of a turn you may do
    that once.]],
  RUN = [[If your turn starts clockwise, you may go on capturing clockwise for as long as you can, with the captured
    seeds or from the other turning hole. If you change holes, the captured seeds stay where they are, and when no
    such capture is left you go on counterclockwise from any hole.]],
  TWO_ENDS = "You win by capturing at both ends of the board in one turn. A player who cannot move has lost.",
}
